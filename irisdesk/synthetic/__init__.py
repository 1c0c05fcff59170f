"""The eye renderer behind the simulated camera, the tests and every trained model."""

from irisdesk.synthetic.anatomy import Anatomy
from irisdesk.synthetic.people import Person, photograph
from irisdesk.synthetic.render import Rendering, render
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.sensor import Sensor

__all__ = ["Anatomy", "Lighting", "Person", "Pose", "Rendering", "Sensor", "photograph", "render"]
