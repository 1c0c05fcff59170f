<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Please wait.</source>
        <extracomment>wait.wav</extracomment>
        <translation>Espere, por favor.</translation>
    </message>
    <message>
        <source>Look here.</source>
        <extracomment>look_here.wav</extracomment>
        <translation>Mire aquí.</translation>
    </message>
    <message>
        <source>Show your left eye.</source>
        <extracomment>left_eye.wav</extracomment>
        <translation>Muestre el ojo izquierdo.</translation>
    </message>
    <message>
        <source>Show your right eye.</source>
        <extracomment>right_eye.wav</extracomment>
        <translation>Muestre el ojo derecho.</translation>
    </message>
    <message>
        <source>Show your other eye.</source>
        <extracomment>other_eye.wav</extracomment>
        <translation>Muestre el otro ojo.</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <extracomment>closer.wav</extracomment>
        <translation>Acérquese.</translation>
    </message>
    <message>
        <source>Move back a little.</source>
        <extracomment>further.wav</extracomment>
        <translation>Aléjese un poco.</translation>
    </message>
    <message>
        <source>Move slowly forwards and backwards.</source>
        <extracomment>find_focus.wav</extracomment>
        <translation>Muévase despacio hacia delante y hacia atrás.</translation>
    </message>
    <message>
        <source>Bring your eye into the ring.</source>
        <extracomment>centre.wav</extracomment>
        <translation>Coloque el ojo dentro del círculo.</translation>
    </message>
    <message>
        <source>Open your eyes wide.</source>
        <extracomment>open_wide.wav</extracomment>
        <translation>Abra bien los ojos.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>hold_still.wav</extracomment>
        <translation>No se mueva.</translation>
    </message>
    <message>
        <source>Please blink.</source>
        <extracomment>blink.wav</extracomment>
        <translation>Parpadee, por favor.</translation>
    </message>
    <message>
        <source>Take off your glasses.</source>
        <extracomment>glasses_off.wav</extracomment>
        <translation>Quítese las gafas.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>look_left.wav</extracomment>
        <translation>Mire a su izquierda.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>look_right.wav</extracomment>
        <translation>Mire a su derecha.</translation>
    </message>
    <message>
        <source>Move away from the camera.</source>
        <extracomment>step_away.wav</extracomment>
        <translation>Apártese de la cámara.</translation>
    </message>
    <message>
        <source>Keep looking, and move your head slowly.</source>
        <extracomment>move_about.wav</extracomment>
        <translation>Siga mirando y mueva la cabeza despacio.</translation>
    </message>
    <message>
        <source>Please speak to the operator.</source>
        <extracomment>see_operator.wav</extracomment>
        <translation>Hable con el operador, por favor.</translation>
    </message>
    <message>
        <source>Done. Thank you.</source>
        <extracomment>done.wav</extracomment>
        <translation>Listo. Gracias.</translation>
    </message>
</context>
</TS>
