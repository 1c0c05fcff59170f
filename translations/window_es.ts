<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Clean the camera. The same marks show in every picture.</source>
        <extracomment>Upkeep.CLEAN_CAMERA</extracomment>
        <translation>Limpie la cámara. Las mismas manchas salen en todas las imágenes.</translation>
    </message>
    <message>
        <source>No such camera. Plug it in, or choose another.</source>
        <extracomment>Fault.MISSING</extracomment>
        <translation>No se encuentra la cámara. Conéctela o elija otra.</translation>
    </message>
    <message>
        <source>The camera was unplugged. Capture resumes when it is back.</source>
        <extracomment>Fault.UNPLUGGED</extracomment>
        <translation>La cámara se desconectó. La captura seguirá cuando vuelva.</translation>
    </message>
    <message>
        <source>Another program is using the camera. Close that program.</source>
        <extracomment>Fault.BUSY</extracomment>
        <translation>Otro programa está usando la cámara. Ciérrelo.</translation>
    </message>
    <message>
        <source>No permission to use the camera. On Linux, join the &apos;video&apos; group and log in again.</source>
        <extracomment>Fault.FORBIDDEN</extracomment>
        <translation>No hay permiso para usar la cámara. En Linux, únase al grupo «video» y vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>macOS has not allowed camera access. Allow it in System Settings, Privacy &amp; Security, Camera.</source>
        <extracomment>Fault.DENIED</extracomment>
        <translation>macOS no permite usar la cámara. Permítalo en Ajustes del Sistema, Privacidad y seguridad, Cámara.</translation>
    </message>
    <message>
        <source>The USB bus is full. Use a port on another bus, or choose a smaller mode.</source>
        <extracomment>Fault.BUS_FULL</extracomment>
        <translation>El bus USB está saturado. Use un puerto de otro bus o un modo menor.</translation>
    </message>
    <message>
        <source>The camera&apos;s pictures are in a format or size that cannot be read.</source>
        <extracomment>Fault.UNREADABLE</extracomment>
        <translation>No se puede leer el formato o el tamaño de las imágenes de la cámara.</translation>
    </message>
    <message>
        <source>The camera has stopped sending pictures. Check its cable or trigger.</source>
        <extracomment>Fault.STALLED</extracomment>
        <translation>La cámara dejó de enviar imágenes. Revise el cable o el disparador.</translation>
    </message>
    <message>
        <source>The camera keeps sending the same picture. Replug it if this lasts.</source>
        <extracomment>Fault.FROZEN</extracomment>
        <translation>La cámara envía siempre la misma imagen. Reconéctela si continúa.</translation>
    </message>
    <message>
        <source>The picture is dark. Check that the infrared illuminator is on and the lens is uncovered.</source>
        <extracomment>Fault.DARK</extracomment>
        <translation>La imagen está oscura. Compruebe que la luz infrarroja esté encendida y el objetivo destapado.</translation>
    </message>
    <message>
        <source>The illuminator is flashing, so only the lit frames are used.</source>
        <extracomment>Fault.STROBING</extracomment>
        <translation>La luz parpadea, así que solo se usan los fotogramas iluminados.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <extracomment>Fault.ENDED</extracomment>
        <translation>La grabación ha terminado.</translation>
    </message>
    <message>
        <source>The camera refused the user name or password. Enter its address again.</source>
        <extracomment>Fault.WRONG_PASSWORD</extracomment>
        <translation>La cámara rechazó el usuario o la contraseña. Vuelva a escribir su dirección.</translation>
    </message>
    <message>
        <source>The secret part of the address is not in the system keyring. Enter the address again.</source>
        <extracomment>Fault.NO_PASSWORD</extracomment>
        <translation>La parte secreta de la dirección no está en el llavero del sistema. Vuelva a escribirla.</translation>
    </message>
    <message>
        <source>No video comes from this address. Look up the stream&apos;s path in the camera&apos;s manual.</source>
        <extracomment>Fault.NOT_A_STREAM</extracomment>
        <translation>No llega vídeo de esta dirección. Busque la ruta del flujo en el manual de la cámara.</translation>
    </message>
    <message>
        <source>No picture arrives whole. Check the cable, or lower the camera&apos;s frame rate.</source>
        <extracomment>Fault.LOSING_PACKETS</extracomment>
        <translation>Ninguna imagen llega entera. Revise el cable o baje la frecuencia de fotogramas.</translation>
    </message>
    <message>
        <source>The scanner is not ready. Check it in its maker&apos;s program.</source>
        <extracomment>Fault.NOT_READY</extracomment>
        <translation>El escáner no está listo. Revíselo en el programa del fabricante.</translation>
    </message>
    <message>
        <source>The scanner is not registered for enrolment. Ask its supplier to register it.</source>
        <extracomment>Fault.NOT_REGISTERED</extracomment>
        <translation>El escáner no está registrado para inscripciones. Pida al proveedor que lo registre.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer does not carry its signature, and was refused.</source>
        <extracomment>Fault.BAD_SIGNATURE</extracomment>
        <translation>La respuesta del escáner no lleva su firma y se rechazó.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is out of date. Check this computer&apos;s clock, or have it renewed.</source>
        <extracomment>Fault.EXPIRED</extracomment>
        <translation>El certificado del escáner no está vigente. Revise el reloj del equipo o pida que lo renueven.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is not from a trusted issuer.</source>
        <extracomment>Fault.UNTRUSTED</extracomment>
        <translation>El certificado del escáner no es de un emisor de confianza.</translation>
    </message>
    <message>
        <source>The scanner&apos;s pictures do not match their hashes, and were refused.</source>
        <extracomment>Fault.BROKEN_CHAIN</extracomment>
        <translation>Las imágenes del escáner no coinciden con sus hashes y se rechazaron.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer belongs to another capture, and was refused.</source>
        <extracomment>Fault.WRONG_TRANSACTION</extracomment>
        <translation>La respuesta del escáner es de otra captura y se rechazó.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer names the wrong eye, and was refused.</source>
        <extracomment>Fault.WRONG_EYE</extracomment>
        <translation>La respuesta del escáner indica el ojo equivocado y se rechazó.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>Refusal.BAD_LABEL</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>it has no subject ID</source>
        <extracomment>Refusal.NO_ID</extracomment>
        <translation>falta el ID del sujeto</translation>
    </message>
    <message>
        <source>{subject!r} is what a spreadsheet writes in place of an ID; correct it at the source</source>
        <extracomment>Refusal.MANGLED_ID</extracomment>
        <translation>{subject!r} es lo que una hoja de cálculo pone en lugar de un ID; corríjalo en el origen</translation>
    </message>
    <message>
        <source>the ID {subject!r} holds a character that cannot be seen; type it again</source>
        <extracomment>Refusal.HIDDEN_IN_ID</extracomment>
        <translation>el ID {subject!r} contiene un carácter invisible; escríbalo de nuevo</translation>
    </message>
    <message>
        <source>this ID has {count:,} rows, which is over the limit of {limit:,}</source>
        <extracomment>Refusal.TOO_MANY_ROWS</extracomment>
        <translation>este ID tiene {count:,} filas, más del límite de {limit:,}</translation>
    </message>
    <message>
        <source>no consent: it is recorded as {answer!r}</source>
        <extracomment>Refusal.CONSENT_REFUSED</extracomment>
        <translation>sin consentimiento: consta como {answer!r}</translation>
    </message>
    <message>
        <source>no consent: {answer!r} is not a plain yes</source>
        <extracomment>Refusal.CONSENT_UNCLEAR</extracomment>
        <translation>sin consentimiento: {answer!r} no es un sí claro</translation>
    </message>
    <message>
        <source>no consent: a cell of the consent column is empty</source>
        <extracomment>Refusal.CONSENT_BLANK</extracomment>
        <translation>sin consentimiento: hay una celda vacía en su columna</translation>
    </message>
    <message>
        <source>no consent: {image} is also listed under {other}, without a yes</source>
        <extracomment>Refusal.CONSENT_CONTESTED</extracomment>
        <translation>sin consentimiento: {image} también figura con {other}, sin un sí</translation>
    </message>
    <message>
        <source>record the person&apos;s consent first</source>
        <extracomment>Refusal.CONSENT_NEEDED</extracomment>
        <translation>anote primero el consentimiento de la persona</translation>
    </message>
    <message>
        <source>{subject} was erased on {date}, and comes back only with new consent</source>
        <extracomment>Refusal.ERASED</extracomment>
        <translation>{subject} se borró el {date} y solo vuelve con un nuevo consentimiento</translation>
    </message>
    <message>
        <source>the ID {subject} is taken; choose another, or re-enrol that person from the gallery</source>
        <extracomment>Refusal.ID_TAKEN</extracomment>
        <translation>el ID {subject} está en uso; elija otro o reinscriba a esa persona desde la galería</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject}</source>
        <extracomment>Refusal.NOT_ENROLLED</extracomment>
        <translation>no hay nadie inscrito como {subject}</translation>
    </message>
    <message>
        <source>this ID belongs to {stored}, not {name}</source>
        <extracomment>Refusal.NAME_DIFFERS</extracomment>
        <translation>este ID es de {stored}, no de {name}</translation>
    </message>
    <message>
        <source>this ID is listed under two names, {name} and {other}</source>
        <extracomment>Refusal.TWO_NAMES</extracomment>
        <translation>este ID figura con dos nombres: {name}, {other}</translation>
    </message>
    <message>
        <source>{image} is labelled as a {side} eye</source>
        <extracomment>Refusal.WRONG_SIDE_IN_RECORD</extracomment>
        <translation>{image} lleva la etiqueta de ojo {side}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye)</source>
        <extracomment>Refusal.DUPLICATE</extracomment>
        <translation>ya inscrito como {other} (ojo {side})</translation>
    </message>
    <message>
        <source>cannot tell whether this is {other} ({side} eye): {cause}</source>
        <extracomment>Refusal.IN_DOUBT</extracomment>
        <translation>no se puede saber si es {other} (ojo {side}): {cause}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye), from a mirrored or turned picture; check the camera&apos;s mounting</source>
        <extracomment>Refusal.REMOUNTED</extracomment>
        <translation>ya inscrito como {other} (ojo {side}), con una imagen reflejada o girada; revise el montaje de la cámara</translation>
    </message>
    <message>
        <source>{image} does not match the {side} eye already enrolled for this subject</source>
        <extracomment>Refusal.MISMATCH</extracomment>
        <translation>{image} no coincide con el ojo {side} ya inscrito de este sujeto</translation>
    </message>
    <message>
        <source>{image} is already enrolled as this subject&apos;s {side} eye</source>
        <extracomment>Refusal.OTHER_SIDE</extracomment>
        <translation>{image} ya está inscrita como ojo {side} de este sujeto</translation>
    </message>
    <message>
        <source>{image} and {other} show the same eye, but are given as left and right</source>
        <extracomment>Refusal.BOTH_SIDES</extracomment>
        <translation>{image} y {other} muestran el mismo ojo, pero figuran como izquierdo y derecho</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, but are both given as the {side} eye</source>
        <extracomment>Refusal.DIFFERENT_EYES</extracomment>
        <translation>{image} y {other} no coinciden, pero ambas figuran como el ojo {side}</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, and no side tells them apart</source>
        <extracomment>Refusal.NO_SIDES</extracomment>
        <translation>{image} y {other} no coinciden y ningún lado las distingue</translation>
    </message>
    <message>
        <source>this would give the subject more than two eyes</source>
        <extracomment>Refusal.THIRD_EYE</extracomment>
        <translation>el sujeto tendría más de dos ojos</translation>
    </message>
    <message>
        <source>{subject} is already enrolled, and no image here matches their stored eye</source>
        <extracomment>Refusal.UNPROVEN</extracomment>
        <translation>{subject} ya está inscrito y ninguna de estas imágenes coincide con su ojo guardado</translation>
    </message>
    <message>
        <source>none of the images can be stored</source>
        <extracomment>Refusal.NO_IMAGE</extracomment>
        <translation>no se puede guardar ninguna de las imágenes</translation>
    </message>
    <message>
        <source>it {cause}</source>
        <extracomment>Refusal.LOOKS_FAKE</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>{advice}</source>
        <extracomment>Refusal.POOR_IMAGE</extracomment>
        <translation>{advice}</translation>
    </message>
    <message>
        <source>this eye already has the limit of {limit} images</source>
        <extracomment>Refusal.TOO_MANY_IMAGES</extracomment>
        <translation>este ojo ya tiene el máximo de {limit} imágenes</translation>
    </message>
    <message>
        <source>this image was already stored</source>
        <extracomment>Refusal.ALREADY_STORED</extracomment>
        <translation>esta imagen ya estaba guardada</translation>
    </message>
    <message>
        <source>given verbally</source>
        <extracomment>ConsentMethod.VERBAL</extracomment>
        <translation>dado de palabra</translation>
    </message>
    <message>
        <source>given on a signed form</source>
        <extracomment>ConsentMethod.SIGNED_FORM</extracomment>
        <translation>dado en un formulario firmado</translation>
    </message>
    <message>
        <source>given by a guardian</source>
        <extracomment>ConsentMethod.GUARDIAN</extracomment>
        <translation>dado por un tutor</translation>
    </message>
    <message>
        <source>given in a list</source>
        <extracomment>ConsentMethod.LIST</extracomment>
        <translation>dado en una lista</translation>
    </message>
    <message>
        <source>given</source>
        <extracomment>ConsentMethod.OTHER</extracomment>
        <translation>dado</translation>
    </message>
    <message>
        <source>enrolled</source>
        <extracomment>Action.ENROL</extracomment>
        <translation>inscripción</translation>
    </message>
    <message>
        <source>enrolled again</source>
        <extracomment>Action.RE_ENROL</extracomment>
        <translation>reinscripción</translation>
    </message>
    <message>
        <source>refreshed</source>
        <extracomment>Action.REFRESH</extracomment>
        <translation>actualización</translation>
    </message>
    <message>
        <source>eye marked missing</source>
        <extracomment>Action.MISSING_EYE</extracomment>
        <translation>ojo marcado como ausente</translation>
    </message>
    <message>
        <source>templates loaded</source>
        <extracomment>Action.BULK_LOAD</extracomment>
        <translation>plantillas cargadas</translation>
    </message>
    <message>
        <source>consent recorded</source>
        <extracomment>Action.CONSENT</extracomment>
        <translation>consentimiento anotado</translation>
    </message>
    <message>
        <source>consented anew after erasure</source>
        <extracomment>Action.CONSENTED_ANEW</extracomment>
        <translation>nuevo consentimiento tras el borrado</translation>
    </message>
    <message>
        <source>renamed</source>
        <extracomment>Action.RENAME</extracomment>
        <translation>cambio de nombre</translation>
    </message>
    <message>
        <source>check overridden</source>
        <extracomment>Action.OVERRIDE</extracomment>
        <translation>control omitido</translation>
    </message>
    <message>
        <source>second enrolment cancelled</source>
        <extracomment>Action.DUPLICATE</extracomment>
        <translation>segunda inscripción cancelada</translation>
    </message>
    <message>
        <source>re-enrolment cancelled</source>
        <extracomment>Action.MISMATCH</extracomment>
        <translation>reinscripción cancelada</translation>
    </message>
    <message>
        <source>verified</source>
        <extracomment>Action.VERIFY</extracomment>
        <translation>verificación</translation>
    </message>
    <message>
        <source>searched for</source>
        <extracomment>Action.IDENTIFY</extracomment>
        <translation>búsqueda</translation>
    </message>
    <message>
        <source>erased</source>
        <extracomment>CaseDecision.ERASE</extracomment>
        <translation>borrado</translation>
    </message>
    <message>
        <source>erasure not finished</source>
        <extracomment>Action.ERASE_UNFINISHED</extracomment>
        <translation>borrado sin terminar</translation>
    </message>
    <message>
        <source>images written out</source>
        <extracomment>Action.EXPORT</extracomment>
        <translation>imágenes exportadas</translation>
    </message>
    <message>
        <source>backed up</source>
        <extracomment>Action.BACKUP</extracomment>
        <translation>copia de seguridad</translation>
    </message>
    <message>
        <source>restored</source>
        <extracomment>Action.RESTORE</extracomment>
        <translation>restauración</translation>
    </message>
    <message>
        <source>passphrase changed</source>
        <extracomment>Action.PASSPHRASE_CHANGED</extracomment>
        <translation>frase secreta cambiada</translation>
    </message>
    <message>
        <source>re-encoded</source>
        <extracomment>Action.RE_ENCODE</extracomment>
        <translation>recodificación</translation>
    </message>
    <message>
        <source>recording started</source>
        <extracomment>Action.RECORDING_STARTED</extracomment>
        <translation>grabación iniciada</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <extracomment>Action.RECORDING_STOPPED</extracomment>
        <translation>grabación detenida</translation>
    </message>
    <message>
        <source>recording deleted</source>
        <extracomment>Action.RECORDING_DELETED</extracomment>
        <translation>grabación eliminada</translation>
    </message>
    <message>
        <source>recording copied</source>
        <extracomment>Action.RECORDING_COPIED</extracomment>
        <translation>grabación copiada</translation>
    </message>
    <message>
        <source>match</source>
        <extracomment>SearchOutcome.MATCH</extracomment>
        <translation>coincidencia</translation>
    </message>
    <message>
        <source>no match</source>
        <extracomment>SearchOutcome.NO_MATCH</extracomment>
        <translation>sin coincidencia</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <extracomment>SearchOutcome.CANNOT_TELL</extracomment>
        <translation>indeterminado</translation>
    </message>
    <message>
        <source>matches different people</source>
        <extracomment>SearchOutcome.AMBIGUOUS</extracomment>
        <translation>coincide con varias personas</translation>
    </message>
    <message>
        <source>refused as a fake</source>
        <extracomment>SearchOutcome.REFUSED</extracomment>
        <translation>rechazado por falso</translation>
    </message>
    <message>
        <source>the recordings in {folder} are not there any more; put the folder back or, if they were deleted, say so with &apos;gallery recordings delete --missing&apos;</source>
        <extracomment>RecordingTrouble.MISSING</extracomment>
        <translation>las grabaciones de {folder} ya no están; reponga la carpeta o, si se eliminaron, indíquelo con &apos;gallery recordings delete --missing&apos;</translation>
    </message>
    <message>
        <source>the recordings in {folder} open with this passphrase, but no gallery has that name; if they are this gallery&apos;s, move them into {own}, and otherwise move the folder away</source>
        <extracomment>RecordingTrouble.UNCLAIMED</extracomment>
        <translation>las grabaciones de {folder} se abren con esta frase secreta, pero ninguna galería se llama así; si son de esta galería, muévalas a {own}, y si no, retire la carpeta</translation>
    </message>
    <message>
        <source>{cause}; delete it with &apos;gallery recordings delete {name}&apos; or, if it is another gallery&apos;s, move it away</source>
        <extracomment>RecordingTrouble.UNREADABLE</extracomment>
        <translation>{cause}; elimínela con &apos;gallery recordings delete {name}&apos; o, si es de otra galería, retírela</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>gui/language.py</extracomment>
        <translation>izquierdo</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>gui/language.py</extracomment>
        <translation>derecho</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>gui/language.py</extracomment>
        <translation>indeterminado</translation>
    </message>
    <message>
        <source>No camera. Plug one in, or choose a source under Setup.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>No hay cámara. Conecte una o elija una fuente en Ajustes.</translation>
    </message>
    <message>
        <source>LIVE</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>EN VIVO</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>SIMULADO</translation>
    </message>
    <message>
        <source>REPLAY: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>REPETICIÓN: no es en vivo</translation>
    </message>
    <message>
        <source>STILLS: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>FOTOS: no es en vivo</translation>
    </message>
    <message>
        <source>SCANNER</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>ESCÁNER</translation>
    </message>
    <message>
        <source>Camera picture</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Imagen de la cámara</translation>
    </message>
    <message>
        <source>STILL</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>FOTO</translation>
    </message>
    <message>
        <source>Look into the scanner.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Mire al escáner.</translation>
    </message>
    <message>
        <source>Starting the camera…</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Iniciando la cámara…</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>Term.DISTANCE</extracomment>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Borroso</translation>
    </message>
    <message>
        <source>Gaze</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Mirada</translation>
    </message>
    <message>
        <source>Lids</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Párpados</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Simulated person</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Persona simulada</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ojo simulado</translation>
    </message>
    <message>
        <source>What is shown</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>Glasses</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Gafas</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>Person {number} (enrolled)</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Persona {number} (inscrita)</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Persona {number}</translation>
    </message>
    <message>
        <source>A real eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Un ojo real</translation>
    </message>
    <message>
        <source>A print</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Una impresión</translation>
    </message>
    <message>
        <source>A screen</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Una pantalla</translation>
    </message>
    <message>
        <source>A textured lens</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Una lentilla</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Unreadable: {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ilegibles: {count}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Left eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ojo izquierdo</translation>
    </message>
    <message>
        <source>Right eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ojo derecho</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ambos ojos</translation>
    </message>
    <message>
        <source>Stills</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Focus</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>Breakdown.CAMERA</extracomment>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>The camera gives a mirror image</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>La cámara da una imagen en espejo</translation>
    </message>
    <message>
        <source>It shows two eyes, in the opposite order</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Muestra dos ojos, en orden inverso</translation>
    </message>
    <message>
        <source>Meter exposure on the eye</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Medir la exposición en el ojo</translation>
    </message>
    <message>
        <source>Automatic: the most iris</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Automático: más iris</translation>
    </message>
    <message>
        <source>Show the cameras…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Ver las cámaras…</translation>
    </message>
    <message>
        <source>Test this camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Probar la cámara</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A scanner, or a network, industrial or Pi camera…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Escáner o cámara de red, industrial o Pi…</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Cámara simulada</translation>
    </message>
    <message>
        <source>A video or recording…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Un vídeo o una grabación…</translation>
    </message>
    <message>
        <source>A folder of images…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>The driver gives {mode}.</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>El controlador da {mode}.</translation>
    </message>
    <message>
        <source>Play a video</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Reproducir un vídeo</translation>
    </message>
    <message>
        <source>Play a folder of images</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Reproducir una carpeta de imágenes</translation>
    </message>
    <message>
        <source>{angle}° clockwise</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>{angle}° en sentido horario</translation>
    </message>
    <message>
        <source>Not turned</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Sin girar</translation>
    </message>
    <message>
        <source>None chosen</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Ninguna elegida</translation>
    </message>
    <message>
        <source>No camera found</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>No se encontró ninguna cámara</translation>
    </message>
    <message>
        <source>Network camera (HTTP or RTSP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Cámara de red (HTTP o RTSP)</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>The stream&apos;s address is in the camera&apos;s manual, and starts with http:// or rtsp://. The password is kept in the system keyring, never in the settings.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>La dirección del flujo está en el manual de la cámara y empieza por http:// o rtsp://. La contraseña se guarda en el llavero del sistema, nunca en los ajustes.</translation>
    </message>
    <message>
        <source>Certified scanner (MOSIP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Escáner certificado (MOSIP)</translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Leave the port empty to look for the scanner on this computer.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Deje el puerto vacío para buscar el escáner en este equipo.</translation>
    </message>
    <message>
        <source>Industrial camera (GenICam)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Cámara industrial (GenICam)</translation>
    </message>
    <message>
        <source>ID</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Leave the ID empty to take the first camera that answers.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Deje el ID vacío para usar la primera cámara que responda.</translation>
    </message>
    <message>
        <source>Raspberry Pi camera module</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Módulo de cámara Raspberry Pi</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Número</translation>
    </message>
    <message>
        <source>Leave the number empty for the first module.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Deje el número vacío para el primer módulo.</translation>
    </message>
    <message>
        <source>Two cameras, one for each eye</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Dos cámaras, una por ojo</translation>
    </message>
    <message>
        <source>Right,left</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Derecha,izquierda</translation>
    </message>
    <message>
        <source>Give each one&apos;s number or ID, as in 0,2.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Indique el número o ID de cada una, como en 0,2.</translation>
    </message>
    <message>
        <source>Connect a camera</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Conectar una cámara</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>The report holds no picture and no template, so it is safe to send.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>El informe no contiene imágenes ni plantillas, así que puede enviarse sin riesgo.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Test again</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Step {number} of {count}. The test takes at most a minute.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Paso {number} de {count}. La prueba dura un minuto como máximo.</translation>
    </message>
    <message>
        <source>Back to Setup</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Volver a Ajustes</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>{mark} {check}: {grade}</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>{mark} {check}: {grade}</translation>
    </message>
    <message>
        <source>✓ Saved {name}.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>✓ Se guardó {name}.</translation>
    </message>
    <message>
        <source>Wave a hand in front of the camera that you mean. You can change it later under Setup.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Mueva la mano ante la cámara que quiere. Puede cambiarla luego en Ajustes.</translation>
    </message>
    <message>
        <source>Too coarse: probably for face login.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Poca resolución: quizá sea para el acceso facial.</translation>
    </message>
    <message>
        <source>{size}, {rate:g} frames a second</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>{size}, {rate:g} fotogramas por segundo</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Elegir una cámara</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Which camera looks at the eye?</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>¿Qué cámara mira al ojo?</translation>
    </message>
    <message>
        <source>Picture of {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Imagen de {camera}</translation>
    </message>
    <message>
        <source>Use this camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Usar esta cámara</translation>
    </message>
    <message>
        <source>Use {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Usar {camera}</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Idioma de la ventana</translation>
    </message>
    <message>
        <source>Usual language of subjects</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Idioma habitual de los sujetos</translation>
    </message>
    <message>
        <source>Guide distance with tones</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Guiar la distancia con tonos</translation>
    </message>
    <message>
        <source>Speak the prompts</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Decir las indicaciones</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Beep on capture</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Pitar al capturar</translation>
    </message>
    <message>
        <source>The person at the camera</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La persona ante la cámara</translation>
    </message>
    <message>
        <source>The demo keeps no settings, and speaks the language that it was started in.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La demo no guarda ajustes y usa el idioma con que se inició.</translation>
    </message>
    <message>
        <source>Start irisdesk again to change the language.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Reinicie irisdesk para cambiar el idioma.</translation>
    </message>
    <message>
        <source>The folder that holds a folder for each language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La carpeta que contiene una carpeta por idioma</translation>
    </message>
    <message>
        <source>Recordings in {folder} come before the system&apos;s voice.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Las grabaciones de {folder} tienen prioridad sobre la voz del sistema.</translation>
    </message>
    <message>
        <source>The system&apos;s voice speaks, unless you have recordings named as in sw/closer.wav.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Habla la voz del sistema, salvo que tenga grabaciones con nombres como sw/closer.wav.</translation>
    </message>
    <message>
        <source>As the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Como la ventana</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Usual language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Idioma habitual</translation>
    </message>
    <message>
        <source>Recorded prompts…</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Indicaciones grabadas…</translation>
    </message>
    <message>
        <source>1 in a million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 en un millón</translation>
    </message>
    <message>
        <source>1 in 100 million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 en 100 millones</translation>
    </message>
    <message>
        <source>1 in 10 billion</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 en 10 000 millones</translation>
    </message>
    <message>
        <source>1 in 10,000 (lax)</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 en 10 000 (laxo)</translation>
    </message>
    <message>
        <source>What the matcher handles well</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Apto para el comparador</translation>
    </message>
    <message>
        <source>Strict ISO/IEC 29794-6</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>ISO/IEC 29794-6 estricto</translation>
    </message>
    <message>
        <source>MOSIP registration</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Inscripción MOSIP</translation>
    </message>
    <message>
        <source>Any sign of life</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Cualquier señal de vida</translation>
    </message>
    <message>
        <source>Look left and right on request</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Mirar a ambos lados</translation>
    </message>
    <message>
        <source>Pupil answers the screen&apos;s light</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Reacción a la luz de pantalla</translation>
    </message>
    <message>
        <source>{measure}, minimum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}, mínimo</translation>
    </message>
    <message>
        <source>{measure}, maximum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}, máximo</translation>
    </message>
    <message>
        <source>False match rate</source>
        <extracomment>Term.FMR</extracomment>
        <translation>Falsas coincid. (FMR)</translation>
    </message>
    <message>
        <source>Liveness</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Prueba de vida</translation>
    </message>
    <message>
        <source>Quality profile</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Perfil de calidad</translation>
    </message>
    <message>
        <source>{measure} ({unit})</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>{measure} ({unit})</translation>
    </message>
    <message>
        <source>False matches</source>
        <extracomment>Term.FALSE_MATCHES</extracomment>
        <translation>Falsas coincid.</translation>
    </message>
    <message>
        <source>Quality</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Reset to the defaults</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Restablecer los valores</translation>
    </message>
    <message>
        <source>Your account may not change these.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Su cuenta no puede cambiarlos.</translation>
    </message>
    <message>
        <source>Who is accepted</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>A quién se acepta</translation>
    </message>
    <message>
        <source>The default is {value}.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Valor predeterminado: {value}.</translation>
    </message>
    <message>
        <source>● marks what differs from the default. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>● marca lo que difiere de lo predeterminado. Todo cambio queda anotado.</translation>
    </message>
    <message>
        <source>These are the defaults. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Son los valores predeterminados. Todo cambio queda anotado.</translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Erase the last volunteer</source>
        <extracomment>gui/shell/volunteer.py</extracomment>
        <translation>Borrar al último voluntario</translation>
    </message>
    <message>
        <source>irisdesk demo: the gallery is thrown away on closing</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Demo de irisdesk: la galería se descarta al cerrar</translation>
    </message>
    <message>
        <source>The enrolment in progress is not saved. Close anyway?</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>La inscripción en curso no está guardada. ¿Cerrar de todos modos?</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Recognise</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Reconocer</translation>
    </message>
    <message>
        <source>Enrol</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Inscribir</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Audit</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Auditar</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Setup</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>● Recording</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>● Grabando</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>In this window</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>En esta ventana</translation>
    </message>
    <message>
        <source>On a second screen</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>En otra pantalla</translation>
    </message>
    <message>
        <source>Subject&apos;s display</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Pantalla del sujeto</translation>
    </message>
    <message>
        <source>Subject&apos;s language</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Idioma del sujeto</translation>
    </message>
    <message>
        <source>For this person only. The next one starts in the language chosen under Setup.</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Solo para esta persona. La siguiente empieza en el idioma elegido en Ajustes.</translation>
    </message>
    <message>
        <source>{value} px</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} px</translation>
    </message>
    <message>
        <source>{value}°</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value}°</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} %</translation>
    </message>
    <message>
        <source>{value} bits</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} bits</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; higher is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit}); cuanto más, mejor</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; lower is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit}); cuanto menos, mejor</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; the middle is best</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit}); lo mejor es el punto medio</translation>
    </message>
    <message>
        <source>good</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>bueno</translation>
    </message>
    <message>
        <source>acceptable</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>aceptable</translation>
    </message>
    <message>
        <source>marginal</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>justo</translation>
    </message>
    <message>
        <source>too small</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>muy pequeño</translation>
    </message>
    <message>
        <source>needs {minimum:g} to {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requiere {minimum:g} a {maximum:g}</translation>
    </message>
    <message>
        <source>needs ≥ {minimum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requiere ≥ {minimum:g}</translation>
    </message>
    <message>
        <source>needs ≤ {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requiere ≤ {maximum:g}</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Frase secreta</translation>
    </message>
    <message>
        <source>This file&apos;s passphrase; empty for the gallery&apos;s:</source>
        <extracomment>gui/widgets/opener.py</extracomment>
        <translation>Frase secreta de este archivo; vacía para la de la galería:</translation>
    </message>
    <message>
        <source>Blink, please.</source>
        <extracomment>Prompt.BLINK</extracomment>
        <translation>Parpadee, por favor.</translation>
    </message>
    <message>
        <source>Look at the camera.</source>
        <extracomment>Prompt.LOOK_AHEAD</extracomment>
        <translation>Mire a la cámara.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>Prompt.LOOK_LEFT</extracomment>
        <translation>Mire a su izquierda.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>Prompt.LOOK_RIGHT</extracomment>
        <translation>Mire a su derecha.</translation>
    </message>
    <message>
        <source>Hold still while the screen brightens.</source>
        <extracomment>Prompt.WATCH_THE_SCREEN</extracomment>
        <translation>No se mueva mientras se ilumina la pantalla.</translation>
    </message>
    <message>
        <source>blinked</source>
        <extracomment>Sign.BLINK</extracomment>
        <translation>parpadeó</translation>
    </message>
    <message>
        <source>gaze moved against the lids</source>
        <extracomment>Sign.GAZE</extracomment>
        <translation>la mirada se movió respecto a los párpados</translation>
    </message>
    <message>
        <source>pupil changed size</source>
        <extracomment>Sign.PUPIL</extracomment>
        <translation>la pupila cambió de tamaño</translation>
    </message>
    <message>
        <source>glints moved over the iris</source>
        <extracomment>Sign.GLINTS</extracomment>
        <translation>los reflejos se movieron sobre el iris</translation>
    </message>
    <message>
        <source>answered the challenge</source>
        <extracomment>Sign.CHALLENGE</extracomment>
        <translation>respondió al desafío</translation>
    </message>
    <message>
        <source>looks like a print, a screen, a textured lens or an artificial eye</source>
        <extracomment>Sign.LOOKS_FAKE</extracomment>
        <translation>parece una impresión, una pantalla, una lentilla texturizada o un ojo artificial</translation>
    </message>
    <message>
        <source>the pattern stayed put as the pupil moved, as a textured lens does</source>
        <extracomment>Sign.LENS</extracomment>
        <translation>el patrón quedó fijo al moverse la pupila, como en una lentilla texturizada</translation>
    </message>
    <message>
        <source>a still, judged on the image alone</source>
        <extracomment>Sign.JUDGED_ALONE</extracomment>
        <translation>una foto, juzgada solo por la imagen</translation>
    </message>
    <message>
        <source>Good image.</source>
        <extracomment>Advice.GOOD</extracomment>
        <translation>Buena imagen.</translation>
    </message>
    <message>
        <source>No iris found. Look into the camera with the eye open.</source>
        <extracomment>Advice.NO_IRIS</extracomment>
        <translation>No se ve el iris. Mire a la cámara con el ojo abierto.</translation>
    </message>
    <message>
        <source>Too dark. Add light or raise the exposure.</source>
        <extracomment>Advice.TOO_DARK</extracomment>
        <translation>Muy oscuro. Añada luz o suba la exposición.</translation>
    </message>
    <message>
        <source>Too bright. Lower the exposure.</source>
        <extracomment>Advice.TOO_BRIGHT</extracomment>
        <translation>Muy claro. Baje la exposición.</translation>
    </message>
    <message>
        <source>Move closer.</source>
        <extracomment>Advice.CLOSER</extracomment>
        <translation>Acérquese.</translation>
    </message>
    <message>
        <source>Move further back.</source>
        <extracomment>Advice.FURTHER</extracomment>
        <translation>Aléjese.</translation>
    </message>
    <message>
        <source>Centre the eye in the picture.</source>
        <extracomment>Advice.CENTRE</extracomment>
        <translation>Centre el ojo en la imagen.</translation>
    </message>
    <message>
        <source>Take glasses off, or tilt them away from the glare.</source>
        <extracomment>Advice.GLASSES</extracomment>
        <translation>Quítese las gafas o inclínelas para evitar el reflejo.</translation>
    </message>
    <message>
        <source>Open the eye wider.</source>
        <extracomment>Advice.OPEN_WIDER</extracomment>
        <translation>Abra más el ojo.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>Advice.HOLD_STILL</extracomment>
        <translation>No se mueva.</translation>
    </message>
    <message>
        <source>Out of focus. Move slowly closer or further back.</source>
        <extracomment>Advice.BLURRED</extracomment>
        <translation>Desenfocado. Acérquese o aléjese despacio.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use near-infrared light.</source>
        <extracomment>Advice.NEEDS_INFRARED</extracomment>
        <translation>El iris es casi tan oscuro como la pupila. Use luz infrarroja cercana.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge has too little contrast. Light the eye more evenly.</source>
        <extracomment>Advice.SOFT_LIMBUS</extracomment>
        <translation>El borde del iris tiene poco contraste. Ilumine el ojo de forma más pareja.</translation>
    </message>
    <message>
        <source>The pupil is very small. Dim the room.</source>
        <extracomment>Advice.PUPIL_SMALL</extracomment>
        <translation>La pupila es muy pequeña. Baje la luz de la sala.</translation>
    </message>
    <message>
        <source>The pupil is very wide. Brighten the room.</source>
        <extracomment>Advice.PUPIL_WIDE</extracomment>
        <translation>La pupila está muy dilatada. Ilumine más la sala.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre. Look at the camera, with the eye wide open.</source>
        <extracomment>Advice.PUPIL_ODD</extracomment>
        <translation>La pupila se ve irregular o descentrada. Mire a la cámara con el ojo bien abierto.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Move the light further from the lens.</source>
        <extracomment>Advice.BRIGHT_PUPIL</extracomment>
        <translation>La pupila es más clara que el iris. Aleje la luz del objetivo.</translation>
    </message>
    <message>
        <source>The picture is half its true height, like one field of interlaced video. Use whole frames.</source>
        <extracomment>Advice.SQUASHED</extracomment>
        <translation>La imagen tiene la mitad de su altura, como un campo de vídeo entrelazado. Use fotogramas completos.</translation>
    </message>
    <message>
        <source>Too few grey levels. Adjust the exposure.</source>
        <extracomment>Advice.FEW_GREYS</extracomment>
        <translation>Muy pocos niveles de gris. Ajuste la exposición.</translation>
    </message>
    <message>
        <source>Too little iris detail shows. Open the eye wide, and check the focus.</source>
        <extracomment>Advice.LITTLE_DETAIL</extracomment>
        <translation>Se ve poco detalle del iris. Abra bien el ojo y revise el enfoque.</translation>
    </message>
    <message>
        <source>nothing was compared</source>
        <extracomment>Cause.NO_IRIS</extracomment>
        <translation>no se comparó nada</translation>
    </message>
    <message>
        <source>too little of the iris shows in both images</source>
        <extracomment>Cause.TOO_FEW_BITS</extracomment>
        <translation>se ve muy poco iris en ambas imágenes</translation>
    </message>
    <message>
        <source>the images agree only where a patterned contact lens would lie</source>
        <extracomment>Cause.LENS</extracomment>
        <translation>las imágenes solo concuerdan donde estaría una lentilla con dibujo</translation>
    </message>
    <message>
        <source>the images agree only as dirt or another pattern fixed to the camera would</source>
        <extracomment>Cause.CAMERA</extracomment>
        <translation>las imágenes solo concuerdan como lo haría suciedad u otro patrón fijo de la cámara</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Command.ACCEPT</extracomment>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Capture again</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Repetir captura</translation>
    </message>
    <message>
        <source>Mark this eye missing</source>
        <extracomment>Command.MARK_MISSING</extracomment>
        <translation>Marcar ojo ausente</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <extracomment>Command.OVERRULE</extracomment>
        <translation>Seguir de todos modos</translation>
    </message>
    <message>
        <source>Start from the first eye</source>
        <extracomment>Command.RECAPTURE</extracomment>
        <translation>Volver al primer ojo</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <extracomment>Command.SWAP</extracomment>
        <translation>Intercambiar los lados</translation>
    </message>
    <message>
        <source>liveness overridden</source>
        <extracomment>Command.OVERRIDE_LIVENESS</extracomment>
        <translation>prueba de vida omitida</translation>
    </message>
    <message>
        <source>That eye is already captured. Show the other eye.</source>
        <extracomment>PassedOver.OTHER_EYE</extracomment>
        <translation>Ese ojo ya está capturado. Muestre el otro.</translation>
    </message>
    <message>
        <source>That picture has been used. A new one is needed.</source>
        <extracomment>PassedOver.SAME_PICTURE</extracomment>
        <translation>Esa imagen ya se usó. Hace falta una nueva.</translation>
    </message>
    <message>
        <source>This looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>PassedOver.FAKE</extracomment>
        <translation>Esto parece una impresión, una pantalla, una lentilla texturizada o un ojo artificial.</translation>
    </message>
    <message>
        <source>No sign of life was seen. Ask for a blink.</source>
        <extracomment>PassedOver.NOT_LIVE</extracomment>
        <translation>No se vio señal de vida. Pida un parpadeo.</translation>
    </message>
    <message>
        <source>A scanner cannot run a liveness challenge. Turn the challenge off under Setup.</source>
        <extracomment>PassedOver.NO_CHALLENGE</extracomment>
        <translation>Un escáner no puede hacer un desafío. Desactívelo en Ajustes.</translation>
    </message>
    <message>
        <source>The camera sent no pictures.</source>
        <extracomment>PassedOver.NO_PICTURES</extracomment>
        <translation>La cámara no envió imágenes.</translation>
    </message>
    <message>
        <source>{subject} is enrolled.</source>
        <extracomment>Notice.SAVED</extracomment>
        <translation>Inscripción de {subject} completada.</translation>
    </message>
    <message>
        <source>Not saved: {cause}</source>
        <extracomment>Notice.NOT_SAVED</extracomment>
        <translation>No se guardó: {cause}</translation>
    </message>
    <message>
        <source>The new capture was not recognised as this person.</source>
        <extracomment>Notice.NOT_RECOGNISED</extracomment>
        <translation>La nueva captura no se reconoció como esta persona.</translation>
    </message>
    <message>
        <source>Cancelled. Nobody was enrolled.</source>
        <extracomment>Notice.CANCELLED</extracomment>
        <translation>Cancelado. No se inscribió a nadie.</translation>
    </message>
    <message>
        <source>By its shape, this is the {side} eye. If so, swap left and right.</source>
        <extracomment>Notice.LOOKS_SWAPPED</extracomment>
        <translation>Por su forma, este es el ojo {side}. Si es así, intercambie los lados.</translation>
    </message>
    <message>
        <source>By their shape, left and right are the wrong way round. If so, swap them.</source>
        <extracomment>Notice.BOTH_LOOK_SWAPPED</extracomment>
        <translation>Por su forma, izquierdo y derecho están al revés. Si es así, intercámbielos.</translation>
    </message>
    <message>
        <source>The picture looks upside down. Check the camera&apos;s rotation under Setup.</source>
        <extracomment>Notice.LOOKS_UPSIDE_DOWN</extracomment>
        <translation>La imagen parece invertida. Revise la rotación de la cámara en Ajustes.</translation>
    </message>
    <message>
        <source>Cancelled, since {subject} was erased.</source>
        <extracomment>Notice.ERASED</extracomment>
        <translation>Cancelado, pues se borró a {subject}.</translation>
    </message>
    <message>
        <source>Iris size</source>
        <extracomment>Check.IRIS_SIZE</extracomment>
        <translation>Tamaño del iris</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>Check.SHARPNESS</extracomment>
        <translation>Nitidez</translation>
    </message>
    <message>
        <source>Infrared light</source>
        <extracomment>Check.INFRARED</extracomment>
        <translation>Luz infrarroja</translation>
    </message>
    <message>
        <source>Usable pictures</source>
        <extracomment>Check.USABLE</extracomment>
        <translation>Imágenes útiles</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <extracomment>Check.FRAME_RATE</extracomment>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Upright and unmirrored</source>
        <extracomment>Check.ORIENTATION</extracomment>
        <translation>Derecha y sin espejo</translation>
    </message>
    <message>
        <source>Clean window</source>
        <extracomment>Check.CLEAN_WINDOW</extracomment>
        <translation>Cristal limpio</translation>
    </message>
    <message>
        <source>Two captures of one eye</source>
        <extracomment>Check.MATCH</extracomment>
        <translation>Dos capturas de un ojo</translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>Grade.FAILED</extracomment>
        <translation>fallo</translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>Grade.NOT_KNOWN</extracomment>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>No iris was seen.</source>
        <extracomment>Remark.NO_IRIS</extracomment>
        <translation>No se vio ningún iris.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across.</source>
        <extracomment>Remark.LARGE</extracomment>
        <translation>El iris mide {diameter_px} px de diámetro.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across, and should be {wanted_px}. Move closer, or use a larger mode.</source>
        <extracomment>Remark.SMALL</extracomment>
        <translation>El iris mide {diameter_px} px y debería medir {wanted_px}. Acérquese o use un modo mayor.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100.</source>
        <extracomment>Remark.SHARP</extracomment>
        <translation>El enfoque obtiene {focus} de 100.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100, and should reach {wanted}. Adjust the lens or the distance.</source>
        <extracomment>Remark.SOFT</extracomment>
        <translation>El enfoque obtiene {focus} de 100 y debería llegar a {wanted}. Ajuste el objetivo o la distancia.</translation>
    </message>
    <message>
        <source>The iris looks as it does in infrared. A pale iris does so in any light.</source>
        <extracomment>Remark.LIKE_INFRARED</extracomment>
        <translation>El iris se ve como en infrarrojo. Un iris claro se ve así con cualquier luz.</translation>
    </message>
    <message>
        <source>The iris is dark, as in visible light or through haze. Use near-infrared light.</source>
        <extracomment>Remark.DARK_IRIS</extracomment>
        <translation>El iris está oscuro, como con luz visible o velo. Use luz infrarroja cercana.</translation>
    </message>
    <message>
        <source>The picture has colours, so visible light reaches it. Dark irises may show little.</source>
        <extracomment>Remark.IN_COLOUR</extracomment>
        <translation>La imagen tiene color, así que le llega luz visible. Los iris oscuros pueden mostrar poco.</translation>
    </message>
    <message>
        <source>The best frames meet the station&apos;s limits.</source>
        <extracomment>Remark.USABLE</extracomment>
        <translation>Los mejores fotogramas cumplen los límites de la estación.</translation>
    </message>
    <message>
        <source>No frame met the station&apos;s limits. {advice}</source>
        <extracomment>Remark.UNUSABLE</extracomment>
        <translation>Ningún fotograma cumplió los límites de la estación. {advice}</translation>
    </message>
    <message>
        <source>{rate} frames a second.</source>
        <extracomment>Remark.FLUID</extracomment>
        <translation>{rate} fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Only {rate} frames a second. Add light, or use a smaller or an MJPG mode.</source>
        <extracomment>Remark.SLOW</extracomment>
        <translation>Solo {rate} fotogramas por segundo. Añada luz o use un modo menor o MJPG.</translation>
    </message>
    <message>
        <source>This source gave no video to time.</source>
        <extracomment>Remark.NO_VIDEO</extracomment>
        <translation>Esta fuente no dio vídeo que cronometrar.</translation>
    </message>
    <message>
        <source>The eye has the shape of an upright right eye.</source>
        <extracomment>Remark.UPRIGHT</extracomment>
        <translation>El ojo tiene la forma de un ojo derecho sin girar.</translation>
    </message>
    <message>
        <source>It looks like a left eye. If you showed your right, change the setting for a mirror image.</source>
        <extracomment>Remark.MIRRORED</extracomment>
        <translation>Parece un ojo izquierdo. Si mostró el derecho, cambie el ajuste de imagen en espejo.</translation>
    </message>
    <message>
        <source>The eye is upside down or on its side. Change the rotation, and test again.</source>
        <extracomment>Remark.TURNED</extracomment>
        <translation>El ojo está invertido o de lado. Cambie la rotación y repita la prueba.</translation>
    </message>
    <message>
        <source>The eye is upright. To rule out a mirror image, hold up some writing.</source>
        <extracomment>Remark.SIDE_UNCLEAR</extracomment>
        <translation>El ojo no está girado. Para descartar un espejo, muestre algo escrito.</translation>
    </message>
    <message>
        <source>The eye&apos;s shape did not tell. Hold up some writing, and see that it reads normally.</source>
        <extracomment>Remark.SHAPE_UNCLEAR</extracomment>
        <translation>La forma del ojo no lo aclaró. Muestre algo escrito y vea si se lee bien.</translation>
    </message>
    <message>
        <source>No marks stay in place as the eye moves.</source>
        <extracomment>Remark.CLEAN</extracomment>
        <translation>Ninguna mancha queda fija al moverse el ojo.</translation>
    </message>
    <message>
        <source>The same marks show wherever the eye is. Clean the camera.</source>
        <extracomment>Remark.MARKED</extracomment>
        <translation>Se ven las mismas manchas esté donde esté el ojo. Limpie la cámara.</translation>
    </message>
    <message>
        <source>The eye did not move enough to tell marks on the camera from skin.</source>
        <extracomment>Remark.TOO_STILL</extracomment>
        <translation>El ojo no se movió lo bastante para distinguir las manchas de la cámara de las de la piel.</translation>
    </message>
    <message>
        <source>They match at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.CLOSE_MATCH</extracomment>
        <translation>Coinciden a distancia {distance}; el umbral es {threshold}.</translation>
    </message>
    <message>
        <source>They only just match, at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.BARE_MATCH</extracomment>
        <translation>Coinciden por poco, a distancia {distance}; el umbral es {threshold}.</translation>
    </message>
    <message>
        <source>They do not match: distance {distance}, against a threshold of {threshold}.</source>
        <extracomment>Remark.NO_MATCH</extracomment>
        <translation>No coinciden: distancia {distance}, frente a un umbral de {threshold}.</translation>
    </message>
    <message>
        <source>There is no answer, since {cause}.</source>
        <extracomment>Remark.CANNOT_TELL</extracomment>
        <translation>No hay respuesta, pues {cause}.</translation>
    </message>
    <message>
        <source>The eye was not seen twice.</source>
        <extracomment>Remark.ONE_CAPTURE</extracomment>
        <translation>El ojo no se vio dos veces.</translation>
    </message>
    <message>
        <source>The eye never left the picture, so distance {distance} is not of two captures.</source>
        <extracomment>Remark.NEVER_LEFT</extracomment>
        <translation>El ojo nunca salió de la imagen, así que la distancia {distance} no es de dos capturas.</translation>
    </message>
    <message>
        <source>Look into the camera with your right eye, and hold still.</source>
        <extracomment>GuideStep.FIRST</extracomment>
        <translation>Mire a la cámara con el ojo derecho y no se mueva.</translation>
    </message>
    <message>
        <source>Move right out of the picture.</source>
        <extracomment>GuideStep.AWAY</extracomment>
        <translation>Salga por completo de la imagen.</translation>
    </message>
    <message>
        <source>Come back, and show your right eye again.</source>
        <extracomment>GuideStep.SECOND</extracomment>
        <translation>Vuelva y muestre otra vez el ojo derecho.</translation>
    </message>
    <message>
        <source>Keep looking, and move slowly about: left, right, up, down, nearer and further.</source>
        <extracomment>GuideStep.MOVE</extracomment>
        <translation>Siga mirando y muévase despacio: izquierda, derecha, arriba, abajo, más cerca y más lejos.</translation>
    </message>
    <message>
        <source>The test is over.</source>
        <extracomment>GuideStep.DONE</extracomment>
        <translation>La prueba ha terminado.</translation>
    </message>
    <message>
        <source>This camera is fit for iris capture.</source>
        <extracomment>Fitness.FIT</extracomment>
        <translation>Esta cámara sirve para capturar el iris.</translation>
    </message>
    <message>
        <source>This camera can be used, but only just.</source>
        <extracomment>Fitness.MARGINAL</extracomment>
        <translation>Esta cámara se puede usar, pero por poco.</translation>
    </message>
    <message>
        <source>This camera is not fit as it is set up.</source>
        <extracomment>Fitness.UNFIT</extracomment>
        <translation>Esta cámara no sirve tal como está configurada.</translation>
    </message>
    <message>
        <source>The test saw too little to judge this camera.</source>
        <extracomment>Fitness.NOT_KNOWN</extracomment>
        <translation>La prueba vio muy poco para juzgar esta cámara.</translation>
    </message>
    <message>
        <source>Sound cannot be played. Check the speakers, and on Linux that alsa-utils is installed.</source>
        <extracomment>SoundTrouble.NO_PLAYER</extracomment>
        <translation>No se puede reproducir sonido. Revise los altavoces y, en Linux, que alsa-utils esté instalado.</translation>
    </message>
    <message>
        <source>The system has no voice for “{language}”. Install one, or add recordings under Setup.</source>
        <extracomment>SoundTrouble.NO_VOICE</extracomment>
        <translation>El sistema no tiene voz para «{language}». Instale una o añada grabaciones en Ajustes.</translation>
    </message>
    <message>
        <source>A recorded prompt cannot be played: {cause}</source>
        <extracomment>SoundTrouble.BAD_RECORDING</extracomment>
        <translation>No se puede reproducir una indicación grabada: {cause}</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>a quality measure</extracomment>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>of 100</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>de 100</translation>
    </message>
    <message>
        <source>Iris brightness</source>
        <extracomment>a quality measure</extracomment>
        <translation>Brillo del iris</translation>
    </message>
    <message>
        <source>grey level</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>nivel de gris</translation>
    </message>
    <message>
        <source>Iris diameter</source>
        <extracomment>a quality measure</extracomment>
        <translation>Diámetro del iris</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Limbus in frame</source>
        <extracomment>a quality measure</extracomment>
        <translation>Limbo en la imagen</translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>Gaze off axis</source>
        <extracomment>a quality measure</extracomment>
        <translation>Desvío de mirada</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>°</translation>
    </message>
    <message>
        <source>Glare on the iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>Reflejos en el iris</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <extracomment>a quality measure</extracomment>
        <translation>Imagen movida</translation>
    </message>
    <message>
        <source>% of diameter</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>% del diámetro</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>a quality measure</extracomment>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Usable iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>Iris útil</translation>
    </message>
    <message>
        <source>Iris-pupil contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>Contraste iris-pupila</translation>
    </message>
    <message>
        <source>Pupil dilation</source>
        <extracomment>a quality measure</extracomment>
        <translation>Dilatación pupilar</translation>
    </message>
    <message>
        <source>Iris-sclera contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>Contraste iris-esclera</translation>
    </message>
    <message>
        <source>Concentricity</source>
        <extracomment>a quality measure</extracomment>
        <translation>Concentricidad</translation>
    </message>
    <message>
        <source>Pupil circularity</source>
        <extracomment>a quality measure</extracomment>
        <translation>Circularidad pupilar</translation>
    </message>
    <message>
        <source>Grey levels used</source>
        <extracomment>a quality measure</extracomment>
        <translation>Niveles de gris</translation>
    </message>
    <message>
        <source>bits</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>bits</translation>
    </message>
    <message>
        <source>ISO sharpness</source>
        <extracomment>a quality measure</extracomment>
        <translation>Nitidez ISO</translation>
    </message>
    <message>
        <source>Operator</source>
        <extracomment>Breakdown.OPERATOR</extracomment>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>Breakdown.DAY</extracomment>
        <translation>Día</translation>
    </message>
    <message>
        <source>One person under two IDs</source>
        <extracomment>Kind.DUPLICATE_SUBJECT</extracomment>
        <translation>Una persona con dos ID</translation>
    </message>
    <message>
        <source>Two people under one ID</source>
        <extracomment>Kind.MIXED_IDENTITY</extracomment>
        <translation>Dos personas con un ID</translation>
    </message>
    <message>
        <source>Swapped eyes</source>
        <extracomment>Kind.SWAPPED_EYES</extracomment>
        <translation>Ojos intercambiados</translation>
    </message>
    <message>
        <source>Repeated files</source>
        <extracomment>Kind.DUPLICATE_FILE</extracomment>
        <translation>Archivos repetidos</translation>
    </message>
    <message>
        <source>Possible fakes</source>
        <extracomment>Kind.SUSPECT_PRESENTATION</extracomment>
        <translation>Posibles falsificaciones</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <extracomment>Kind.UNREADABLE</extracomment>
        <translation>Archivos ilegibles</translation>
    </message>
    <message>
        <source>Poor images</source>
        <extracomment>Kind.POOR_QUALITY</extracomment>
        <translation>Imágenes deficientes</translation>
    </message>
    <message>
        <source>The same eye is filed under both IDs.</source>
        <extracomment>Ground.UNDER_BOTH_IDS</extracomment>
        <translation>El mismo ojo figura con ambos ID.</translation>
    </message>
    <message>
        <source>Labelled left, but matches this subject&apos;s right eye.</source>
        <extracomment>Ground.LEFT_IS_RIGHT</extracomment>
        <translation>Etiquetado como izquierdo, pero coincide con el ojo derecho de este sujeto.</translation>
    </message>
    <message>
        <source>Labelled right, but matches this subject&apos;s left eye.</source>
        <extracomment>Ground.RIGHT_IS_LEFT</extracomment>
        <translation>Etiquetado como derecho, pero coincide con el ojo izquierdo de este sujeto.</translation>
    </message>
    <message>
        <source>Matches {subject}, not the other images under its own ID.</source>
        <extracomment>Ground.MATCHES_ANOTHER</extracomment>
        <translation>Coincide con {subject}, no con las demás imágenes de su ID.</translation>
    </message>
    <message>
        <source>A good image that matches none of the others under its ID.</source>
        <extracomment>Ground.MATCHES_NONE</extracomment>
        <translation>Imagen buena que no coincide con ninguna otra de su ID.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the wrong way round throughout.</source>
        <extracomment>Ground.SHAPE_SWAPPED</extracomment>
        <translation>Por su forma, los ojos de este sujeto están siempre etiquetados al revés.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the opposite way to the rest.</source>
        <extracomment>Ground.SHAPE_ODD</extracomment>
        <translation>Por su forma, los ojos de este sujeto están etiquetados al revés que los demás.</translation>
    </message>
    <message>
        <source>The same pixels, {count} times.</source>
        <extracomment>Ground.SAME_PIXELS</extracomment>
        <translation>Los mismos píxeles, {count} veces.</translation>
    </message>
    <message>
        <source>It looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>Ground.LOOKS_FAKE</extracomment>
        <translation>Parece una impresión, una pantalla, una lentilla texturizada o un ojo artificial.</translation>
    </message>
    <message>
        <source>{error}</source>
        <extracomment>Ground.CANNOT_BE_READ</extracomment>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Distances grow with the lapse by more than dilation, focus and occlusion account for: this is ageing, unless something else changed between the visits.</source>
        <extracomment>Verdict.AGEING</extracomment>
        <translation>Las distancias crecen con el lapso más de lo que explican la dilatación, el enfoque y la oclusión: es envejecimiento, salvo que algo más cambiara entre las visitas.</translation>
    </message>
    <message>
        <source>Distances grow with the lapse, but dilation, focus or occlusion accounts for it: this is not ageing.</source>
        <extracomment>Verdict.EXPLAINED</extracomment>
        <translation>Las distancias crecen con el lapso, pero lo explican la dilatación, el enfoque o la oclusión: no es envejecimiento.</translation>
    </message>
    <message>
        <source>There are signs of a lapse effect, but these data cannot tell ageing from a change in conditions.</source>
        <extracomment>Verdict.INCONCLUSIVE</extracomment>
        <translation>Hay indicios de un efecto del lapso, pero estos datos no distinguen el envejecimiento de un cambio de condiciones.</translation>
    </message>
    <message>
        <source>No growth of distance with the lapse was found.</source>
        <extracomment>Verdict.NO_EFFECT</extracomment>
        <translation>No se halló aumento de la distancia con el lapso.</translation>
    </message>
    <message>
        <source>Fewer than {fewest} subjects have both short and long lapses, which is too few to judge.</source>
        <extracomment>Verdict.TOO_FEW</extracomment>
        <translation>Menos de {fewest} sujetos tienen lapsos cortos y largos: son muy pocos para juzgar.</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <extracomment>Rate.EER</extracomment>
        <translation>Tasa de igual error</translation>
    </message>
    <message>
        <source>FNMR at an FMR of {rate}</source>
        <extracomment>Rate.FNMR_AT</extracomment>
        <translation>FNMR con FMR de {rate}</translation>
    </message>
    <message>
        <source>FMR at the threshold</source>
        <extracomment>Rate.FMR</extracomment>
        <translation>FMR en el umbral</translation>
    </message>
    <message>
        <source>FNMR at the threshold</source>
        <extracomment>Rate.FNMR</extracomment>
        <translation>FNMR en el umbral</translation>
    </message>
    <message>
        <source>FNMR among usable images</source>
        <extracomment>Rate.USABLE_FNMR</extracomment>
        <translation>FNMR en imágenes útiles</translation>
    </message>
    <message>
        <source>Failure to extract</source>
        <extracomment>Rate.FAILURE_TO_EXTRACT</extracomment>
        <translation>Fallo de extracción</translation>
    </message>
    <message>
        <source>Failure to acquire</source>
        <extracomment>Rate.FAILURE_TO_ACQUIRE</extracomment>
        <translation>Fallo de adquisición</translation>
    </message>
    <message>
        <source>Failure to enrol</source>
        <extracomment>Rate.FAILURE_TO_ENROL</extracomment>
        <translation>Fallo de inscripción</translation>
    </message>
    <message>
        <source>False rejections (FRR)</source>
        <extracomment>Rate.FRR</extracomment>
        <translation>Falsos rechazos (FRR)</translation>
    </message>
    <message>
        <source>False acceptances (FAR)</source>
        <extracomment>Rate.FAR</extracomment>
        <translation>Falsas aceptaciones (FAR)</translation>
    </message>
    <message>
        <source>Identified at rank 1</source>
        <extracomment>Rate.RANK_1</extracomment>
        <translation>Identificados en rango 1</translation>
    </message>
    <message>
        <source>FNIR at an FPIR of {rate}</source>
        <extracomment>Rate.FNIR_AT</extracomment>
        <translation>FNIR con FPIR de {rate}</translation>
    </message>
    <message>
        <source>FPIR at the threshold</source>
        <extracomment>Rate.FPIR</extracomment>
        <translation>FPIR en el umbral</translation>
    </message>
    <message>
        <source>FNIR at the threshold</source>
        <extracomment>Rate.FNIR</extracomment>
        <translation>FNIR en el umbral</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>Term.THRESHOLD</extracomment>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Term.RATE</extracomment>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Share of pairs</source>
        <extracomment>Term.SHARE_OF_PAIRS</extracomment>
        <translation>Proporción de pares</translation>
    </message>
    <message>
        <source>Same eye</source>
        <extracomment>Term.GENUINE</extracomment>
        <translation>Mismo ojo</translation>
    </message>
    <message>
        <source>Different eyes</source>
        <extracomment>Term.IMPOSTOR</extracomment>
        <translation>Ojos distintos</translation>
    </message>
    <message>
        <source>False non-matches</source>
        <extracomment>Term.FALSE_NON_MATCHES</extracomment>
        <translation>Falsas no coincid.</translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <extracomment>Term.FNMR</extracomment>
        <translation>No coincid. (FNMR)</translation>
    </message>
    <message>
        <source>Same eye, short</source>
        <extracomment>Term.GENUINE_SHORT</extracomment>
        <translation>Mismo ojo, corto</translation>
    </message>
    <message>
        <source>Same eye, long</source>
        <extracomment>Term.GENUINE_LONG</extracomment>
        <translation>Mismo ojo, largo</translation>
    </message>
    <message>
        <source>Others, short</source>
        <extracomment>Term.IMPOSTOR_SHORT</extracomment>
        <translation>Otros, corto</translation>
    </message>
    <message>
        <source>Others, long</source>
        <extracomment>Term.IMPOSTOR_LONG</extracomment>
        <translation>Otros, largo</translation>
    </message>
    <message>
        <source>Long less short lapse</source>
        <extracomment>Term.LONG_LESS_SHORT</extracomment>
        <translation>Lapso largo menos corto</translation>
    </message>
    <message>
        <source>95% interval</source>
        <extracomment>Term.INTERVAL</extracomment>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>Term.CHANGE</extracomment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>left eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>ojo izquierdo</translation>
    </message>
    <message>
        <source>right eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>ojo derecho</translation>
    </message>
    <message>
        <source>side unknown</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>lado desconocido</translation>
    </message>
    <message>
        <source>{subject}, image {number}</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{subject}, imagen {number}</translation>
    </message>
    <message>
        <source>{name} ({subject})</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{name} ({subject})</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Worst by this measure</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Las peores según esta medida</translation>
    </message>
    <message>
        <source>By operator, camera and day</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Por operador, cámara y día</translation>
    </message>
    <message>
        <source>{group} {name}: {usable:,} of {images:,} usable, median score {score:.0f}. {fault}</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>{group} {name}: {usable:,} de {images:,} útiles, puntuación mediana {score:.0f}. {fault}</translation>
    </message>
    <message>
        <source>{count:,} more are in the saved report.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Hay {count:,} más en el informe guardado.</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Nada que mostrar.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>Distribution of the measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Distribución de la medida</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Limit to try</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Límite de prueba</translation>
    </message>
    <message>
        <source>Apply to the station</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Aplicar a la estación</translation>
    </message>
    <message>
        <source>limit</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>límite</translation>
    </message>
    <message>
        <source>What if</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Y si</translation>
    </message>
    <message>
        <source>At {limit}: {retakes:,} of {images:,} images to retake; {errors:,} of {pairs:,} pairs fail to match.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Con {limit}: imágenes por repetir, {retakes:,} de {images:,}; pares que no coinciden, {errors:,} de {pairs:,}.</translation>
    </message>
    <message>
        <source>The station&apos;s limit for {measure} is now {limit}.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>El límite de la estación para «{measure}» es ahora {limit}.</translation>
    </message>
    <message>
        <source>Choose what to audit. Images are checked for quality, fakes and label errors.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Elija qué auditar. Se revisan la calidad, las falsificaciones y los errores de etiqueta.</translation>
    </message>
    <message>
        <source>{title}: {usable:,} of {images:,} images usable; findings: {findings:,}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>{title}: {usable:,} de {images:,} imágenes útiles; hallazgos: {findings:,}.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>With eye images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Con imágenes de ojos</translation>
    </message>
    <message>
        <source>Save report…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>The chosen image</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>La imagen elegida</translation>
    </message>
    <message>
        <source>The image that it is held against</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>La imagen con que se compara</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Se guardó {path}.</translation>
    </message>
    <message>
        <source>This gallery</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Esta galería</translation>
    </message>
    <message>
        <source>A folder…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Una carpeta…</translation>
    </message>
    <message>
        <source>A manifest or recording…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Un manifiesto o grabación…</translation>
    </message>
    <message>
        <source>Save the report in</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Guardar el informe en</translation>
    </message>
    <message>
        <source>The station&apos;s limits have changed since. Audit again to judge by them.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Los límites de la estación han cambiado. Audite de nuevo para aplicarlos.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Audit a folder</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Auditar una carpeta</translation>
    </message>
    <message>
        <source>Audit a file</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Auditar un archivo</translation>
    </message>
    <message>
        <source>Given verbally</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Dado de palabra</translation>
    </message>
    <message>
        <source>Given on a signed form</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Formulario firmado</translation>
    </message>
    <message>
        <source>Given by a guardian</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Dado por un tutor</translation>
    </message>
    <message>
        <source>Both can be shown</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Ambos presentes</translation>
    </message>
    <message>
        <source>The left eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Falta el ojo izquierdo</translation>
    </message>
    <message>
        <source>The right eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Falta el ojo derecho</translation>
    </message>
    <message>
        <source>Both eyes are missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Faltan ambos ojos</translation>
    </message>
    <message>
        <source>The new eyes replace the stored ones. Nothing changes until they are saved.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Los ojos nuevos sustituyen a los guardados. Nada cambia hasta guardarlos.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>ID del sujeto</translation>
    </message>
    <message>
        <source>Required</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nombre del sujeto</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Eyes</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Ojos</translation>
    </message>
    <message>
        <source>Why the eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Por qué falta el ojo</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>How consent was given</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Cómo se dio el consentimiento</translation>
    </message>
    <message>
        <source>Note on the consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nota sobre el consentimiento</translation>
    </message>
    <message>
        <source>They agree to have their irises stored</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Acepta que se guarden sus iris</translation>
    </message>
    <message>
        <source>They were erased, and consent anew</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Se le borró y consiente de nuevo</translation>
    </message>
    <message>
        <source>Start capture</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Iniciar captura</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Escriba su nombre.</translation>
    </message>
    <message>
        <source>Type the person&apos;s ID.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Escriba el ID de la persona.</translation>
    </message>
    <message>
        <source>Say why the eye is missing.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Indique por qué falta el ojo.</translation>
    </message>
    <message>
        <source>Ask for their consent, and tick it (Alt+C).</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Pida su consentimiento y márquelo (Alt+C).</translation>
    </message>
    <message>
        <source>Tick that they consent anew.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Marque que consiente de nuevo.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Consentimiento</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Cancel this enrolment, and discard what has been captured?</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>¿Cancelar esta inscripción y descartar lo capturado?</translation>
    </message>
    <message>
        <source>Accept this picture, or capture again.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Acepte esta imagen o repita la captura.</translation>
    </message>
    <message>
        <source>The best picture, which is poor.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>La mejor imagen, que es deficiente.</translation>
    </message>
    <message>
        <source>{seconds} s left</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Quedan {seconds} s</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Enrolled: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Inscrito: {eye}</translation>
    </message>
    <message>
        <source>Just captured</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Recién capturado</translation>
    </message>
    <message>
        <source>Already enrolled</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Ya inscrito</translation>
    </message>
    <message>
        <source>Finish or cancel the enrolment in progress first.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Termine o cancele antes la inscripción en curso.</translation>
    </message>
    <message>
        <source>A reason to go on</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Un motivo para seguir</translation>
    </message>
    <message>
        <source>Every ISO/IEC 29794-6 limit is met.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Se cumplen todos los límites de ISO/IEC 29794-6.</translation>
    </message>
    <message>
        <source>New: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Nuevo: {eye}</translation>
    </message>
    <message>
        <source>No image to show</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>No hay imagen</translation>
    </message>
    <message>
        <source>Why it is poor, or missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Por qué es deficiente o falta</translation>
    </message>
    <message>
        <source>Why this eye is missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Por qué falta este ojo</translation>
    </message>
    <message>
        <source>Short of the stricter ISO/IEC 29794-6 limits:</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>No alcanza los límites más estrictos de ISO/IEC 29794-6:</translation>
    </message>
    <message>
        <source>Eye lost, or artificial</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Ojo perdido o artificial</translation>
    </message>
    <message>
        <source>Bandage or patch</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Venda o parche</translation>
    </message>
    <message>
        <source>Cannot open the eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>No puede abrir el ojo</translation>
    </message>
    <message>
        <source>Injury or disease hides the iris</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Lesión o enfermedad que oculta el iris</translation>
    </message>
    <message>
        <source>Declines to show this eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Se niega a mostrar este ojo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Ready for the next person.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Listo para la siguiente persona.</translation>
    </message>
    <message>
        <source>Eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Left missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Sin izquierdo</translation>
    </message>
    <message>
        <source>Right missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Sin derecho</translation>
    </message>
    <message>
        <source>Show the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Muestre el ojo izquierdo</translation>
    </message>
    <message>
        <source>Show the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Muestre el ojo derecho</translation>
    </message>
    <message>
        <source>Left eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Ojo izquierdo capturado</translation>
    </message>
    <message>
        <source>Right eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Ojo derecho capturado</translation>
    </message>
    <message>
        <source>No good picture of the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Sin buena imagen del ojo izquierdo</translation>
    </message>
    <message>
        <source>No good picture of the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Sin buena imagen del ojo derecho</translation>
    </message>
    <message>
        <source>One more look with the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Una mirada más con el ojo izquierdo</translation>
    </message>
    <message>
        <source>One more look with the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Una mirada más con el ojo derecho</translation>
    </message>
    <message>
        <source>{measure}: {value}, needs {limit}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>{measure}: {value}, requiere {limit}</translation>
    </message>
    <message>
        <source>Re-enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Reinscribir a una persona</translation>
    </message>
    <message>
        <source>Enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Inscribir a una persona</translation>
    </message>
    <message>
        <source>Recording is on: what the camera sees is stored, even if the enrolment is cancelled.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Se está grabando: lo que ve la cámara se guarda, aunque se cancele la inscripción.</translation>
    </message>
    <message>
        <source>This eye is not one of those stored for this person. Going on replaces the stored eyes.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Este ojo no es de los guardados para esta persona. Si sigue, se sustituirán.</translation>
    </message>
    <message>
        <source>someone else</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>otra persona</translation>
    </message>
    <message>
        <source>It cannot be told whether this eye is that of {other}: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>No se puede saber si este ojo es de {other}: {cause}.</translation>
    </message>
    <message>
        <source>Already enrolled?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>¿Ya inscrito?</translation>
    </message>
    <message>
        <source>Capture waits while you give a reason. Empty the box to go on capturing.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>La captura espera mientras escribe un motivo. Vacíe el cuadro para seguir.</translation>
    </message>
    <message>
        <source>A fresh picture must be recognised as this person. Saving follows by itself.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Una imagen nueva debe reconocerse como esta persona. Luego se guarda automáticamente.</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>¿Es la misma persona?</translation>
    </message>
    <message>
        <source>This eye matches {other} once it is mirrored or turned, so check the camera&apos;s mounting under Setup. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Reflejado o girado, este ojo coincide con {other}: revise el montaje de la cámara en Ajustes. Si es la misma persona, cancele.</translation>
    </message>
    <message>
        <source>This eye matches {other}. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Este ojo coincide con {other}. Si es la misma persona, cancele.</translation>
    </message>
    <message>
        <source>Distance {distance}; up to {threshold} is a match.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Distancia {distance}; hasta {threshold} hay coincidencia.</translation>
    </message>
    <message>
        <source>Show both eyes</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Muestre ambos ojos</translation>
    </message>
    <message>
        <source>Ask them to look into the camera. Capture is automatic.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Pídale que mire a la cámara. La captura es automática.</translation>
    </message>
    <message>
        <source>Most often: {cause}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Lo más frecuente: {cause}</translation>
    </message>
    <message>
        <source>Both eyes captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Ambos ojos capturados</translation>
    </message>
    <message>
        <source>Not enrolled yet</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Aún sin inscribir</translation>
    </message>
    <message>
        <source>The best picture is on show. With a reason it can be accepted.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Se muestra la mejor imagen. Con un motivo se puede aceptar.</translation>
    </message>
    <message>
        <source>Not started: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>No se inició: {cause}.</translation>
    </message>
    <message>
        <source>Good enough to enrol.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Suficiente para inscribir.</translation>
    </message>
    <message>
        <source>Choose a manifest, or a folder with a folder for each subject, then press Evaluate.
With none chosen, it uses the images in this gallery.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Elija un manifiesto, o una carpeta con una carpeta por sujeto, y pulse Evaluar.
Si no elige nada, se usan las imágenes de esta galería.</translation>
    </message>
    <message>
        <source>Choose a manifest with a date or a session column, then press Study ageing.
With none chosen, the study uses this gallery&apos;s match history.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Elija un manifiesto con una columna de fecha o de sesión y pulse Ver envejecimiento.
Si no elige nada, se usa el historial de coincidencias de esta galería.</translation>
    </message>
    <message>
        <source>Error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Tasas de error</translation>
    </message>
    <message>
        <source>Worst pairs</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Peores pares</translation>
    </message>
    <message>
        <source>Ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Envejecimiento</translation>
    </message>
    <message>
        <source>{gallery}: images from one sitting match more easily</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{gallery}: las imágenes de una misma sesión coinciden más fácilmente</translation>
    </message>
    <message>
        <source>Manifests ({patterns})</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifiestos ({patterns})</translation>
    </message>
    <message>
        <source>{name} +{more}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{name} +{more}</translation>
    </message>
    <message>
        <source>{title}: {chosen}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{title}: {chosen}</translation>
    </message>
    <message>
        <source>Images to evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Imágenes que evaluar</translation>
    </message>
    <message>
        <source>A manifest or a folder; empty for this gallery</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifiesto o carpeta; vacío para esta galería</translation>
    </message>
    <message>
        <source>The demo&apos;s simulated people</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Las personas simuladas de la demo</translation>
    </message>
    <message>
        <source>Study ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Ver envejecimiento</translation>
    </message>
    <message>
        <source>Method shown</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Método mostrado</translation>
    </message>
    <message>
        <source>Simulated eyes, which say nothing about real error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Ojos simulados, que nada dicen de las tasas de error reales</translation>
    </message>
    <message>
        <source>Encoder</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Segmenter</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Segmentador</translation>
    </message>
    <message>
        <source>Manifest…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifiesto…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Choose a folder with a folder for each subject</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Elija una carpeta con una carpeta por sujeto</translation>
    </message>
    <message>
        <source>Choose a manifest</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Elija un manifiesto</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Contando errores</translation>
    </message>
    <message>
        <source>Second against first: {changes} · Roll {roll:+.0f}°</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Segunda frente a primera: {changes} · Giro {roll:+.0f}°</translation>
    </message>
    <message>
        <source>One of the images shows no iris.</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Una de las imágenes no muestra un iris.</translation>
    </message>
    <message>
        <source>{measure} {change:+.1f}</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>{measure} {change:+.1f}</translation>
    </message>
    <message>
        <source>First image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Primera imagen del par</translation>
    </message>
    <message>
        <source>Second image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Segunda imagen del par</translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>{value} ({low} a {high})</translation>
    </message>
    <message>
        <source>Drag a line to try another threshold. The station keeps its own. Click a plot for the worst pairs.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Arrastre una línea para probar otro umbral. La estación conserva el suyo. Pulse un gráfico para ver los peores pares.</translation>
    </message>
    <message>
        <source>{images} enrolled: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Imágenes inscritas, {images}: {change}</translation>
    </message>
    <message>
        <source>Distances</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>Errors by threshold</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Errores según el umbral</translation>
    </message>
    <message>
        <source>Detection error trade-off</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Curva DET</translation>
    </message>
    <message>
        <source>At {threshold:.3f}: false matches {false_matches:,} of {impostors:,}, false non-matches {misses:,} of {genuine:,}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Con {threshold:.3f}: falsas coincidencias, {false_matches:,} de {impostors:,}; falsas no coincidencias, {misses:,} de {genuine:,}</translation>
    </message>
    <message>
        <source>Kind of pair</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Tipo de par</translation>
    </message>
    <message>
        <source>No such pairs</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>No hay pares así</translation>
    </message>
    <message>
        <source>Distances by lapse</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Distancias según el lapso</translation>
    </message>
    <message>
        <source>Change in false non-matches</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Cambio en las falsas no coincidencias</translation>
    </message>
    <message>
        <source>Subject</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Drift</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>Unusual</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Inusual</translation>
    </message>
    <message>
        <source>Change in distance, as seen: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Cambio observado en la distancia: {change}</translation>
    </message>
    <message>
        <source>Allowing for conditions: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Descontando las condiciones: {change}</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Same eye, furthest apart</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Mismo ojo, los más distantes</translation>
    </message>
    <message>
        <source>Different eyes, closest together</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Ojos distintos, los más cercanos</translation>
    </message>
    <message>
        <source>Subjects who drift most</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Sujetos con mayor deriva</translation>
    </message>
    <message>
        <source>A lapse of more than {days:g} days is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Un lapso de más de {days:g} días es largo.</translation>
    </message>
    <message>
        <source>A lapse between two sessions is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Un lapso entre dos sesiones es largo.</translation>
    </message>
    <message>
        <source>No pictures are kept</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>No se guardan imágenes</translation>
    </message>
    <message>
        <source>Decidability (d&apos;)</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Decidibilidad (d′)</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Aún no hay grabaciones. Grabar (F9) guarda cifrado lo que ve la cámara hasta que lo elimine.</translation>
    </message>
    <message>
        <source>Recordings ({patterns})</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Grabaciones ({patterns})</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Grabación</translation>
    </message>
    <message>
        <source>Go to a person</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Ir a una persona</translation>
    </message>
    <message>
        <source>Measure on the timeline</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Medida en la cronología</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Use as the camera</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Usar como cámara</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>✕ refused frame    ▼ event</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>✕ fotograma rechazado    ▼ evento</translation>
    </message>
    <message>
        <source>Frames: {count:,}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Fotogramas: {count:,}</translation>
    </message>
    <message>
        <source>This recording holds no frames.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Esta grabación no tiene fotogramas.</translation>
    </message>
    <message>
        <source>Recorded frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Fotograma grabado</translation>
    </message>
    <message>
        <source>What had just happened</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Lo que acababa de pasar</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>Choose a visit</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Elija una visita</translation>
    </message>
    <message>
        <source>Nobody is named</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>No se nombra a nadie</translation>
    </message>
    <message>
        <source>{time} · {person}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{time} · {person}</translation>
    </message>
    <message>
        <source>The recording is now the camera. Setup changes it back.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>La grabación es ahora la cámara. Se cambia en Ajustes.</translation>
    </message>
    <message>
        <source>Click again to delete for good</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Pulse otra vez para eliminar</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Abrir otro archivo…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Abrir una grabación</translation>
    </message>
    <message>
        <source>Timeline of the recording</source>
        <extracomment>gui/pages/review/timeline_plot.py</extracomment>
        <translation>Cronología de la grabación</translation>
    </message>
    <message>
        <source>The eye showed signs of life.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>El ojo dio señales de vida.</translation>
    </message>
    <message>
        <source>It looked like a fake.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Parecía una falsificación.</translation>
    </message>
    <message>
        <source>No sign of life had been seen yet.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Aún no se había visto ninguna señal de vida.</translation>
    </message>
    <message>
        <source>✕ Refused, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✕ Rechazado, a las {time}</translation>
    </message>
    <message>
        <source>{measure}: {value:.1f} {unit}, needed {limit}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>{measure}: {value:.1f} {unit}, requería {limit}</translation>
    </message>
    <message>
        <source>Score: {score:.0f}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Puntuación: {score:.0f}</translation>
    </message>
    <message>
        <source>✓ Usable, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✓ Útil, a las {time}</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The new eyes have replaced the earlier ones.</source>
        <extracomment>Notice.SAVED_AGAIN</extracomment>
        <translation>Reinscripción de {subject} completada. Los ojos nuevos sustituyen a los anteriores.</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The earlier {side} eye is kept.</source>
        <extracomment>Notice.SAVED_KEEPING</extracomment>
        <translation>Reinscripción de {subject} completada. Se conserva el ojo {side} anterior.</translation>
    </message>
    <message>
        <source>{subject} is not enrolled, since both eyes are missing. That is on record.</source>
        <extracomment>Notice.NO_EYES</extracomment>
        <translation>No se inscribe a {subject}, pues faltan ambos ojos. Queda constancia.</translation>
    </message>
    <message>
        <source>the ID {subject} is held for review, and a supervisor must decide that case first</source>
        <extracomment>Refusal.HELD</extracomment>
        <translation>el ID {subject} está retenido para revisión; un supervisor debe resolver antes ese caso</translation>
    </message>
    <message>
        <source>operator</source>
        <extracomment>Role.OPERATOR</extracomment>
        <translation>operador</translation>
    </message>
    <message>
        <source>supervisor</source>
        <extracomment>Role.SUPERVISOR</extracomment>
        <translation>supervisor</translation>
    </message>
    <message>
        <source>auditor</source>
        <extracomment>Role.AUDITOR</extracomment>
        <translation>auditor</translation>
    </message>
    <message>
        <source>owner</source>
        <extracomment>Role.OWNER</extracomment>
        <translation>propietario</translation>
    </message>
    <message>
        <source>one person may be under two IDs</source>
        <extracomment>CaseKind.DUPLICATE</extracomment>
        <translation>una persona podría tener dos ID</translation>
    </message>
    <message>
        <source>two people may be under one ID</source>
        <extracomment>CaseKind.SHARED_ID</extracomment>
        <translation>dos personas podrían tener un mismo ID</translation>
    </message>
    <message>
        <source>this ID was erased at one station and enrolled at another</source>
        <extracomment>CaseKind.ERASED_ID</extracomment>
        <translation>este ID se borró en una estación y se inscribió en otra</translation>
    </message>
    <message>
        <source>this record holds eyes that do not match each other</source>
        <extracomment>CaseKind.MIXED_EYES</extracomment>
        <translation>esta ficha tiene ojos que no coinciden entre sí</translation>
    </message>
    <message>
        <source>two stations gave this person different details</source>
        <extracomment>CaseKind.DETAILS_DIFFER</extracomment>
        <translation>dos estaciones dieron datos distintos a esta persona</translation>
    </message>
    <message>
        <source>enrolled with a poor image or a missing eye</source>
        <extracomment>CaseKind.EXCEPTION</extracomment>
        <translation>inscrito con una imagen deficiente o un ojo ausente</translation>
    </message>
    <message>
        <source>an audit found something</source>
        <extracomment>CaseKind.FINDING</extracomment>
        <translation>una auditoría halló algo</translation>
    </message>
    <message>
        <source>a station&apos;s log no longer holds what it sent before</source>
        <extracomment>CaseKind.LOG_DIFFERS</extracomment>
        <translation>la bitácora de una estación ya no contiene lo que envió antes</translation>
    </message>
    <message>
        <source>merged</source>
        <extracomment>CaseDecision.MERGE</extracomment>
        <translation>fusionado</translation>
    </message>
    <message>
        <source>split</source>
        <extracomment>CaseDecision.SPLIT</extracomment>
        <translation>separado</translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>CaseDecision.CORRECT</extracomment>
        <translation>corregido</translation>
    </message>
    <message>
        <source>dismissed</source>
        <extracomment>CaseDecision.DISMISS</extracomment>
        <translation>descartado</translation>
    </message>
    <message>
        <source>erased, as another station asked</source>
        <extracomment>Action.ERASURE_RECEIVED</extracomment>
        <translation>borrado a petición de otra estación</translation>
    </message>
    <message>
        <source>enrolment at the camera ended</source>
        <extracomment>Action.ATTEMPT</extracomment>
        <translation>fin de una inscripción con cámara</translation>
    </message>
    <message>
        <source>ID corrected</source>
        <extracomment>Action.CORRECT_ID</extracomment>
        <translation>ID corregido</translation>
    </message>
    <message>
        <source>fields changed</source>
        <extracomment>Action.FIELDS_CHANGED</extracomment>
        <translation>campos cambiados</translation>
    </message>
    <message>
        <source>records merged</source>
        <extracomment>Action.MERGE</extracomment>
        <translation>fichas fusionadas</translation>
    </message>
    <message>
        <source>record split</source>
        <extracomment>Action.SPLIT</extracomment>
        <translation>ficha separada</translation>
    </message>
    <message>
        <source>case decided</source>
        <extracomment>Action.CASE_DECIDED</extracomment>
        <translation>caso resuelto</translation>
    </message>
    <message>
        <source>bundle written</source>
        <extracomment>Action.SEND</extracomment>
        <translation>paquete creado</translation>
    </message>
    <message>
        <source>bundle received</source>
        <extracomment>Action.RECEIVE</extracomment>
        <translation>paquete recibido</translation>
    </message>
    <message>
        <source>setting changed</source>
        <extracomment>Action.SETTING_CHANGED</extracomment>
        <translation>ajuste cambiado</translation>
    </message>
    <message>
        <source>account added</source>
        <extracomment>Action.ACCOUNT_ADDED</extracomment>
        <translation>cuenta añadida</translation>
    </message>
    <message>
        <source>account removed</source>
        <extracomment>Action.ACCOUNT_REMOVED</extracomment>
        <translation>cuenta eliminada</translation>
    </message>
    <message>
        <source>password changed</source>
        <extracomment>Action.PASSWORD_CHANGED</extracomment>
        <translation>contraseña cambiada</translation>
    </message>
    <message>
        <source>signed in</source>
        <extracomment>Action.SIGN_IN</extracomment>
        <translation>inicio de sesión</translation>
    </message>
    <message>
        <source>wrong password given</source>
        <extracomment>Action.SIGN_IN_FAILED</extracomment>
        <translation>contraseña incorrecta</translation>
    </message>
    <message>
        <source>break in the log accepted</source>
        <extracomment>Action.LOG_BREAK_ACCEPTED</extracomment>
        <translation>ruptura de la bitácora aceptada</translation>
    </message>
    <message>
        <source>saved</source>
        <extracomment>AttemptOutcome.SAVED</extracomment>
        <translation>guardado</translation>
    </message>
    <message>
        <source>cancelled</source>
        <extracomment>AttemptOutcome.CANCELLED</extracomment>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>given up, since no image would do</source>
        <extracomment>AttemptOutcome.FAILED</extracomment>
        <translation>abandonado, pues ninguna imagen servía</translation>
    </message>
    <message>
        <source>neither eye can be enrolled</source>
        <extracomment>AttemptOutcome.NO_EYES</extracomment>
        <translation>no se puede inscribir ningún ojo</translation>
    </message>
    <message>
        <source>stopped, since they are already enrolled</source>
        <extracomment>AttemptOutcome.DUPLICATE</extracomment>
        <translation>detenido, pues la persona ya está inscrita</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>Arrival.ADDED</extracomment>
        <translation>añadido</translation>
    </message>
    <message>
        <source>updated</source>
        <extracomment>Arrival.UPDATED</extracomment>
        <translation>actualizado</translation>
    </message>
    <message>
        <source>unchanged</source>
        <extracomment>Arrival.UNCHANGED</extracomment>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>in conflict, and waiting for review</source>
        <extracomment>Arrival.CONFLICT</extracomment>
        <translation>en conflicto, pendiente de revisión</translation>
    </message>
    <message>
        <source>matches a record that is held for review</source>
        <extracomment>SearchOutcome.HELD</extracomment>
        <translation>coincide con una ficha retenida para revisión</translation>
    </message>
    <message>
        <source>No challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Sin desafío</translation>
    </message>
    <message>
        <source>Look challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Desafío de mirada</translation>
    </message>
    <message>
        <source>Light challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Desafío de luz</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>{done} de {needed}</translation>
    </message>
    <message>
        <source>Challenge to show</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Desafío que mostrar</translation>
    </message>
    <message>
        <source>The challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>El desafío</translation>
    </message>
    <message>
        <source>Answered</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Waiting for an eye</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Esperando un ojo</translation>
    </message>
    <message>
        <source>✓ The pupil narrowed</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>✓ La pupila se contrajo</translation>
    </message>
    <message>
        <source>Pupil size, as the screen brightens</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Tamaño de la pupila al iluminarse la pantalla</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a print.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Su detalle fino se parece más al de una impresión.</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a screen.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Su detalle fino se parece más al de una pantalla.</translation>
    </message>
    <message>
        <source>Its pattern is most like that of a textured contact lens.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Su patrón se parece más al de una lentilla texturizada.</translation>
    </message>
    <message>
        <source>It is most like an artificial eye.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Se parece más a un ojo artificial.</translation>
    </message>
    <message>
        <source>The pattern stayed put as the pupil moved, as a textured lens does.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>El patrón quedó fijo al moverse la pupila, como en una lentilla texturizada.</translation>
    </message>
    <message>
        <source>Waiting for a sign of life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Esperando una señal de vida.</translation>
    </message>
    <message>
        <source>Reason for trusting this eye</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Motivo para confiar en este ojo</translation>
    </message>
    <message>
        <source>Why is this eye real? Then Enter.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>¿Por qué es real este ojo? Luego, Intro.</translation>
    </message>
    <message>
        <source>Override…</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Omitir…</translation>
    </message>
    <message>
        <source>A scanner&apos;s captures are checked for fakes one at a time.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Las capturas de un escáner se revisan una a una contra falsificaciones.</translation>
    </message>
    <message>
        <source>No eye is in view.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>No se ve ningún ojo.</translation>
    </message>
    <message>
        <source>⚠ Trusted by the operator: {reason}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>⚠ Avalado por el operador: {reason}</translation>
    </message>
    <message>
        <source>✓ A living eye: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✓ Ojo vivo: {signs}</translation>
    </message>
    <message>
        <source>✕ Refused: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✕ Rechazado: {signs}</translation>
    </message>
    <message>
        <source>A still is checked for fakes, but cannot show life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Una foto se revisa contra falsificaciones, pero no prueba vida.</translation>
    </message>
    <message>
        <source>Waiting for the challenge to be answered.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Esperando la respuesta al desafío.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <extracomment>auditing/audit.py</extracomment>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Comparing</source>
        <extracomment>classic/codes.py</extracomment>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Studying</source>
        <extracomment>evaluation/ageing/study.py</extracomment>
        <translation>Estudiando</translation>
    </message>
    <message>
        <source>Find the iris</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Hallar el iris</translation>
    </message>
    <message>
        <source>The iris lies between two outlines. In infrared light, even a dark one shows its pattern.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>El iris está entre dos contornos. Con luz infrarroja, hasta uno oscuro muestra su patrón.</translation>
    </message>
    <message>
        <source>Unwrap it</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Desenrollarlo</translation>
    </message>
    <message>
        <source>The ring becomes a strip of one size, however wide the pupil is. Lids, lashes and glints are masked.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>El anillo pasa a ser una tira de tamaño fijo, sea cual sea la pupila. Se enmascaran párpados, pestañas y reflejos.</translation>
    </message>
    <message>
        <source>Turn it into bits</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Convertirlo en bits</translation>
    </message>
    <message>
        <source>Each bit says which way the pattern ripples there. Fragile bits could go either way, and are left out.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Cada bit dice hacia dónde ondula ahí el patrón. Los bits frágiles son inciertos y se descartan.</translation>
    </message>
    <message>
        <source>Fetch the other code</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Traer el otro código</translation>
    </message>
    <message>
        <source>It was made in the same way from another picture, and is turned to line up with this one.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Se obtuvo igual a partir de otra imagen, y se gira para alinearlo con este.</translation>
    </message>
    <message>
        <source>Count the bits that differ</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Contar los bits distintos</translation>
    </message>
    <message>
        <source>Two pictures of one eye differ in few bits. Two different eyes differ in nearly half.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Dos imágenes de un ojo difieren en pocos bits. Dos ojos distintos, en casi la mitad.</translation>
    </message>
    <message>
        <source>Try every turn</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Probar cada giro</translation>
    </message>
    <message>
        <source>A head may be tilted. The same eye fits sharply at one angle, and a different eye fits at none.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>La cabeza puede estar ladeada. El mismo ojo encaja claramente en un ángulo; otro ojo, en ninguno.</translation>
    </message>
    <message>
        <source>Decide</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>The dot is this comparison. Drag the threshold right and strangers match; left, and people are missed.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>El punto es esta comparación. Con el umbral a la derecha pasan extraños; a la izquierda, se pierden personas.</translation>
    </message>
    <message>
        <source>How the comparison is made</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Cómo se hace la comparación</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Distance at each turn</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Distancia en cada giro</translation>
    </message>
    <message>
        <source>Misses: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Perdidos: {count:,} de {pairs:,}</translation>
    </message>
    <message>
        <source>False matches: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Falsas coincid.: {count:,} de {pairs:,}</translation>
    </message>
    <message>
        <source>Threshold {threshold:.3f}: drag it</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Umbral {threshold:.3f}: arrástrelo</translation>
    </message>
    <message>
        <source>Trying {tried:.3f}. The station keeps {own:.3f}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Probando {tried:.3f}. La estación sigue en {own:.3f}</translation>
    </message>
    <message>
        <source>Where it lands</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Dónde cae</translation>
    </message>
    <message>
        <source>The gallery has no pairs yet. The demo brings some.</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>La galería aún no tiene pares. La demo trae algunos.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Two files…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Dos archivos…</translation>
    </message>
    <message>
        <source>✓ Saved {file}. Only you can read it.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>✓ Se guardó {file}. Solo usted puede leerlo.</translation>
    </message>
    <message>
        <source>Save the picture. It holds an iris, which can identify its owner.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Guardar la imagen. Contiene un iris, que puede identificar a su dueño.</translation>
    </message>
    <message>
        <source>Two image files can be compared, not {count}.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Se pueden comparar dos imágenes, no {count}.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Go live</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Now drop or choose the second image.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Ahora suelte o elija la segunda imagen.</translation>
    </message>
    <message>
        <source>Choose two images to compare</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Elija dos imágenes para comparar</translation>
    </message>
    <message>
        <source>⚠ Not compared</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>⚠ Sin comparar</translation>
    </message>
    <message>
        <source>Frozen</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Bits that differ</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Bits distintos</translation>
    </message>
    <message>
        <source>Pink: {share:.1%} of {bits:,}</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Rosa: {share:.1%} de {bits:,}</translation>
    </message>
    <message>
        <source>The iris, unwrapped</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El iris desenrollado</translation>
    </message>
    <message>
        <source>Blue: masked</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Azul: enmascarado</translation>
    </message>
    <message>
        <source>Its code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Su código</translation>
    </message>
    <message>
        <source>Orange: fragile bits</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Naranja: bits frágiles</translation>
    </message>
    <message>
        <source>The second eye&apos;s code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El código del segundo ojo</translation>
    </message>
    <message>
        <source>The enrolled code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El código inscrito</translation>
    </message>
    <message>
        <source>The first eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El primer ojo</translation>
    </message>
    <message>
        <source>The second eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El segundo ojo</translation>
    </message>
    <message>
        <source>The eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>El ojo</translation>
    </message>
    <message>
        <source>No iris is found.</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>No se encuentra un iris.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>{place}.  {who}, left eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}, ojo izquierdo</translation>
    </message>
    <message>
        <source>{place}.  {who}, right eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}, ojo derecho</translation>
    </message>
    <message>
        <source>{place}.  {who}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}</translation>
    </message>
    <message>
        <source>Claimed ID</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>ID declarado</translation>
    </message>
    <message>
        <source>Type an ID and Enter to verify it</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Escriba un ID e Intro para verificarlo</translation>
    </message>
    <message>
        <source>Where the irises agree</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Dónde concuerdan los iris</translation>
    </message>
    <message>
        <source>Light green: agrees. Dark red: no better than chance. Grey: not compared.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Verde claro: concuerda. Rojo oscuro: como el azar. Gris: sin comparar.</translation>
    </message>
    <message>
        <source>Refresh the enrolled eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Actualizar el ojo inscrito</translation>
    </message>
    <message>
        <source>Replace this eye&apos;s stored images with the best of this visit. It needs a strong, live match.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Sustituye las imágenes de este ojo por las mejores de esta visita. Requiere una coincidencia clara y en vivo.</translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Más cercanos</translation>
    </message>
    <message>
        <source>━ Same eye: {same:,}    ┅ Different eyes: {different:,}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>━ Mismo ojo: {same:,}    ┅ Ojos distintos: {different:,}</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Refreshed the enrolled eye of {id}.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Se actualizó el ojo inscrito de {id}.</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Pulse Intro</translation>
    </message>
    <message>
        <source>Enter verifies this ID. Clear the box to search everyone.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Intro verifica este ID. Vacíe el cuadro para buscar entre todos.</translation>
    </message>
    <message>
        <source>Part of the iris, enlarged. Prints, screens and lenses can leave dots, grids or edges.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Parte del iris, ampliada. Impresiones, pantallas y lentillas pueden dejar puntos, tramas o bordes.</translation>
    </message>
    <message>
        <source>Distances in this gallery</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Distancias en esta galería</translation>
    </message>
    <message>
        <source>Distances of genuine and impostor pairs</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>Distancias de pares genuinos e impostores</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>umbral</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>ahora</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet. Open Enrol to add the first person.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Aún no hay nadie inscrito. Abra Inscribir para añadir a la primera persona.</translation>
    </message>
    <message>
        <source>Distance {distance:.3f}. A match needs {threshold:.3f} or less.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Distancia {distance:.3f}. Una coincidencia requiere {threshold:.3f} o menos.</translation>
    </message>
    <message>
        <source>The distance to the closest enrolled eye, and a map of where the two agree, appear here.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Aquí aparecen la distancia al ojo inscrito más cercano y un mapa de dónde concuerdan.</translation>
    </message>
    <message>
        <source>No camera</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Sin cámara</translation>
    </message>
    <message>
        <source>Plug one in, or drop two image files here to compare them.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Conecte una o suelte aquí dos imágenes para compararlas.</translation>
    </message>
    <message>
        <source>No picture</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Nobody can be recognised until the camera works.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>No se puede reconocer a nadie hasta que funcione la cámara.</translation>
    </message>
    <message>
        <source>⚠ Cannot tell</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Indeterminado</translation>
    </message>
    <message>
        <source>No iris is found in {file}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>No se encuentra un iris en {file}.</translation>
    </message>
    <message>
        <source>Why: {cause}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Motivo: {cause}.</translation>
    </message>
    <message>
        <source>✓ The same eye</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✓ El mismo ojo</translation>
    </message>
    <message>
        <source>✕ Different eyes</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Ojos distintos</translation>
    </message>
    <message>
        <source>But {file} looks like a fake, and a station would refuse it.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Pero {file} parece falso, y una estación lo rechazaría.</translation>
    </message>
    <message>
        <source>Chance that a stranger comes this close: {odds}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Probabilidad de que un extraño se acerque tanto: {odds}.</translation>
    </message>
    <message>
        <source>Eyes searched: {count:,}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Ojos examinados: {count:,}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Waiting for the camera&apos;s first picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Esperando la primera imagen de la cámara.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Verifying {id}. Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Verificando a {id}. Mire a la cámara.</translation>
    </message>
    <message>
        <source>Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Mire a la cámara.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Verifying {id}. Follow the instruction on the picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Verificando a {id}. Siga la indicación de la imagen.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>⚠ Matches two people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Coincide con dos personas</translation>
    </message>
    <message>
        <source>⚠ Matches {count} people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Coincide con {count} personas</translation>
    </message>
    <message>
        <source>Nobody is named. One person may be enrolled twice; check these records.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>No se nombra a nadie. Alguien podría estar inscrito dos veces; revise estas fichas.</translation>
    </message>
    <message>
        <source>No such ID</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>ID desconocido</translation>
    </message>
    <message>
        <source>Nobody is enrolled as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>No hay nadie inscrito como {id}.</translation>
    </message>
    <message>
        <source>✕ Possible fake</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Posible falsificación</translation>
    </message>
    <message>
        <source>Verified as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Identidad verificada: {id}.</translation>
    </message>
    <message>
        <source>Recognised as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Persona reconocida: {id}.</translation>
    </message>
    <message>
        <source>✕ Not verified</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ No verificado</translation>
    </message>
    <message>
        <source>This eye is not {id}&apos;s.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Este ojo no es de {id}.</translation>
    </message>
    <message>
        <source>This eye is not in the gallery.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Este ojo no está en la galería.</translation>
    </message>
    <message>
        <source>✕ Not recognised</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ No reconocido</translation>
    </message>
    <message>
        <source>Each frame is another try, so the threshold tightens as you look.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Cada fotograma es otro intento, así que el umbral se va estrechando.</translation>
    </message>
    <message>
        <source>Keep looking into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Siga mirando a la cámara.</translation>
    </message>
    <message>
        <source>Whoever looks into the camera is searched for. To check a claim instead, type the ID and press Enter.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Se busca a quien mire a la cámara. Para verificar una identidad, escriba el ID y pulse Intro.</translation>
    </message>
    <message>
        <source>A name needs three frames that agree and a sign of life, such as a blink. Every answer is logged.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un nombre requiere tres fotogramas concordantes y una señal de vida, como un parpadeo. Cada respuesta queda anotada.</translation>
    </message>
    <message>
        <source>The distance says how unlike two irises are: 0 is alike, and different eyes give about 0.44.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>La distancia dice cuánto difieren dos iris: 0 si son iguales, y cerca de 0.44 si son ojos distintos.</translation>
    </message>
    <message>
        <source>A match needs a distance under the threshold, which tightens in a large gallery, and with each frame.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Una coincidencia requiere una distancia bajo el umbral, que se estrecha en una galería grande y con cada fotograma.</translation>
    </message>
    <message>
        <source>If one eye matches two people, nobody is named. Look at both records under Gallery.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un ojo coincide con dos personas, no se nombra a nadie. Mire ambas fichas en Galería.</translation>
    </message>
    <message>
        <source>If a real eye is called a fake, a textured contact lens may be the cause. Ask for it to be taken out.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un ojo real se toma por falso, la causa puede ser una lentilla texturizada. Pida que se la quite.</translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, record their consent and start. The station takes each eye when it is good enough.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Escriba el ID de la persona, anote su consentimiento y empiece. La estación toma cada ojo cuando se ve bien.</translation>
    </message>
    <message>
        <source>Check each picture, then accept it or take it again. An eye that cannot be shown can be marked missing.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Revise cada imagen y acéptela o repítala. Un ojo que no se puede mostrar se marca como ausente.</translation>
    </message>
    <message>
        <source>If an eye is already enrolled, both pictures are shown. Cancel, or give a reason and go on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un ojo ya está inscrito, se muestran ambas imágenes. Cancele, o dé un motivo y siga.</translation>
    </message>
    <message>
        <source>Nothing about the person is stored until the last step, unless you are recording.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>No se guarda nada de la persona hasta el último paso, salvo que esté grabando.</translation>
    </message>
    <message>
        <source>Erasing removes a person for good, with their recorded frames. Backups made earlier still hold them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Borrar elimina para siempre a una persona y sus fotogramas grabados. Las copias anteriores aún la contienen.</translation>
    </message>
    <message>
        <source>Play back what was recorded, to see why a capture or a search went as it did.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Reproduzca lo grabado para ver por qué una captura o una búsqueda salió así.</translation>
    </message>
    <message>
        <source>Recordings are encrypted, and are made only while Record is on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Las grabaciones van cifradas y solo se hacen con Grabar activado.</translation>
    </message>
    <message>
        <source>Check a gallery or a folder for poor images and wrong labels. Choose a finding to see its pictures.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Busque imágenes deficientes y etiquetas erróneas en una galería o carpeta. Elija un hallazgo para ver sus imágenes.</translation>
    </message>
    <message>
        <source>An audit changes no image and no record.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Una auditoría no cambia ninguna imagen ni ficha.</translation>
    </message>
    <message>
        <source>Measure how often the station errs on a set of labelled images.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Mida cuánto se equivoca la estación con un conjunto de imágenes etiquetadas.</translation>
    </message>
    <message>
        <source>A false match takes two eyes for one. A miss, or false non-match, takes one eye for two.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Una falsa coincidencia toma dos ojos por uno. Una pérdida, o falsa no coincidencia, toma un ojo por dos.</translation>
    </message>
    <message>
        <source>A small set cannot show a rare error, so read each rate with its interval.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un conjunto pequeño no revela un error raro; lea cada tasa con su intervalo.</translation>
    </message>
    <message>
        <source>Choose and test the camera, and set how strict the station is.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Elija y pruebe la cámara, y ajuste el rigor de la estación.</translation>
    </message>
    <message>
        <source>A lower false match rate keeps more strangers out, and misses a few more of the right people.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Una tasa de falsas coincidencias menor deja fuera a más extraños y pierde a algunas personas legítimas más.</translation>
    </message>
    <message>
        <source>A challenge asks the eye to look aside or to answer a light, which a photograph or a video cannot do.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un desafío pide al ojo mirar a un lado o reaccionar a una luz, cosa que una foto o un vídeo no puede hacer.</translation>
    </message>
    <message>
        <source>This page shows how the eye at the camera is compared. Next and Back go through it a step at a time.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Esta página muestra cómo se compara el ojo que está ante la cámara. Siguiente y Atrás van paso a paso.</translation>
    </message>
    <message>
        <source>The code has four layers, of which one is drawn. The count of differing bits is over all four.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>El código tiene cuatro capas y se dibuja una. Los bits distintos se cuentan en las cuatro.</translation>
    </message>
    <message>
        <source>The distance comes from that count, and allows for how many bits there were and how sharp the images are.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>La distancia sale de ese recuento, y tiene en cuenta cuántos bits había y la nitidez de las imágenes.</translation>
    </message>
    <message>
        <source>Drag the threshold, or use the left and right arrow keys. Home puts it back. The station&apos;s own never moves.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Arrastre el umbral o use las flechas izquierda y derecha. Inicio lo repone. El de la estación nunca cambia.</translation>
    </message>
    <message>
        <source>Drop two image files on the window to compare them with no camera.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Suelte dos imágenes en la ventana para compararlas sin cámara.</translation>
    </message>
    <message>
        <source>An iris code can identify its owner. Showing or saving an enrolled one is logged as an export.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un código de iris puede identificar a su dueño. Mostrar o guardar uno inscrito se anota como exportación.</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Help: {page}</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Ayuda: {page}</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern. Add light, and lower the camera&apos;s gain.</source>
        <extracomment>Advice.NOISY</extracomment>
        <translation>El ruido oculta el patrón del iris. Añada luz y baje la ganancia.</translation>
    </message>
    <message>
        <source>No iris was found in this picture.</source>
        <extracomment>FileAdvice.NO_IRIS</extracomment>
        <translation>No se encontró un iris en esta imagen.</translation>
    </message>
    <message>
        <source>The picture is too dark. Use one taken with more light.</source>
        <extracomment>FileAdvice.TOO_DARK</extracomment>
        <translation>La imagen es muy oscura. Use una con más luz.</translation>
    </message>
    <message>
        <source>The picture is overexposed. Use one taken with less light.</source>
        <extracomment>FileAdvice.TOO_BRIGHT</extracomment>
        <translation>La imagen está sobreexpuesta. Use una con menos luz.</translation>
    </message>
    <message>
        <source>The iris is too small in this picture. Use a closer or larger one.</source>
        <extracomment>FileAdvice.CLOSER</extracomment>
        <translation>El iris es muy pequeño en esta imagen. Use una más cercana o más grande.</translation>
    </message>
    <message>
        <source>The iris is too large for this picture. Use one taken from further back.</source>
        <extracomment>FileAdvice.FURTHER</extracomment>
        <translation>El iris es muy grande para esta imagen. Use una tomada desde más lejos.</translation>
    </message>
    <message>
        <source>The iris is too near the edge of this picture. Use one with the eye in the middle.</source>
        <extracomment>FileAdvice.CENTRE</extracomment>
        <translation>El iris está muy cerca del borde. Use una imagen con el ojo en el centro.</translation>
    </message>
    <message>
        <source>The eye looks away in this picture. Use one in which it faces the camera.</source>
        <extracomment>FileAdvice.LOOK</extracomment>
        <translation>El ojo mira a otro lado. Use una imagen en que mire a la cámara.</translation>
    </message>
    <message>
        <source>Glare covers the iris in this picture. Use one without glasses or reflections.</source>
        <extracomment>FileAdvice.GLASSES</extracomment>
        <translation>Un reflejo cubre el iris. Use una imagen sin gafas ni reflejos.</translation>
    </message>
    <message>
        <source>Too much of the iris is hidden in this picture. Use one with the eye wide open.</source>
        <extracomment>FileAdvice.OPEN_WIDER</extracomment>
        <translation>Gran parte del iris está oculta. Use una imagen con el ojo bien abierto.</translation>
    </message>
    <message>
        <source>The picture is smeared by movement. Use a sharper one.</source>
        <extracomment>FileAdvice.HOLD_STILL</extracomment>
        <translation>La imagen está movida. Use una más nítida.</translation>
    </message>
    <message>
        <source>The picture is out of focus. Use a sharper one.</source>
        <extracomment>FileAdvice.BLURRED</extracomment>
        <translation>La imagen está desenfocada. Use una más nítida.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use a near-infrared picture.</source>
        <extracomment>FileAdvice.NEEDS_INFRARED</extracomment>
        <translation>El iris es casi tan oscuro como la pupila. Use una imagen de infrarrojo cercano.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge hardly shows in this picture. Use a more evenly lit one.</source>
        <extracomment>FileAdvice.SOFT_LIMBUS</extracomment>
        <translation>El borde del iris apenas se ve. Use una imagen con luz más pareja.</translation>
    </message>
    <message>
        <source>The pupil is very small in this picture. Use one taken in a dimmer room.</source>
        <extracomment>FileAdvice.PUPIL_SMALL</extracomment>
        <translation>La pupila es muy pequeña. Use una imagen tomada en una sala más oscura.</translation>
    </message>
    <message>
        <source>The pupil is very wide in this picture. Use one taken in a brighter room.</source>
        <extracomment>FileAdvice.PUPIL_WIDE</extracomment>
        <translation>La pupila está muy dilatada. Use una imagen tomada en una sala más clara.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre in this picture.</source>
        <extracomment>FileAdvice.PUPIL_ODD</extracomment>
        <translation>La pupila se ve irregular o descentrada en esta imagen.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Use a picture lit from further aside.</source>
        <extracomment>FileAdvice.BRIGHT_PUPIL</extracomment>
        <translation>La pupila es más clara que el iris. Use una imagen iluminada más de lado.</translation>
    </message>
    <message>
        <source>The picture has too few grey levels. Use the original, or a better exposed one.</source>
        <extracomment>FileAdvice.FEW_GREYS</extracomment>
        <translation>La imagen tiene muy pocos niveles de gris. Use la original o una mejor expuesta.</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern in this picture. Use one taken with more light.</source>
        <extracomment>FileAdvice.NOISY</extracomment>
        <translation>El ruido oculta el patrón del iris. Use una imagen con más luz.</translation>
    </message>
    <message>
        <source>Too little iris detail shows in this picture. Use a sharper one.</source>
        <extracomment>FileAdvice.LITTLE_DETAIL</extracomment>
        <translation>Se ve poco detalle del iris. Use una imagen más nítida.</translation>
    </message>
    <message>
        <source>about 1 in {odds:,.0f}</source>
        <extracomment>Odds.ABOUT</extracomment>
        <translation>cerca de 1 en {odds:,.0f}</translation>
    </message>
    <message>
        <source>under 1 in {odds:,.0f}</source>
        <extracomment>Odds.UNDER</extracomment>
        <translation>menos de 1 en {odds:,.0f}</translation>
    </message>
    <message>
        <source>not measured for a gallery this large</source>
        <extracomment>Odds.NOT_MEASURED</extracomment>
        <translation>no medida para una galería tan grande</translation>
    </message>
    <message>
        <source>enrol, recognise or record people</source>
        <extracomment>Right.ENROL</extracomment>
        <translation>inscribir, reconocer ni grabar personas</translation>
    </message>
    <message>
        <source>file an audit&apos;s findings</source>
        <extracomment>Right.AUDIT</extracomment>
        <translation>remitir los hallazgos de una auditoría</translation>
    </message>
    <message>
        <source>pass a duplicate, a mismatch or a suspected fake</source>
        <extracomment>Right.OVERRIDE</extracomment>
        <translation>dejar pasar un duplicado, una discrepancia o una posible falsificación</translation>
    </message>
    <message>
        <source>change a person&apos;s ID, name or fields</source>
        <extracomment>Right.CORRECT</extracomment>
        <translation>cambiar el ID, el nombre o los campos de una persona</translation>
    </message>
    <message>
        <source>erase people or recordings</source>
        <extracomment>Right.ERASE</extracomment>
        <translation>borrar personas o grabaciones</translation>
    </message>
    <message>
        <source>take images or people out of the gallery</source>
        <extracomment>Right.EXPORT</extracomment>
        <translation>sacar imágenes o personas de la galería</translation>
    </message>
    <message>
        <source>change the limits</source>
        <extracomment>Right.CHANGE_LIMITS</extracomment>
        <translation>cambiar los límites</translation>
    </message>
    <message>
        <source>decide a case</source>
        <extracomment>Right.DECIDE</extracomment>
        <translation>resolver un caso</translation>
    </message>
    <message>
        <source>change the site&apos;s list, settings or accounts, receive a bundle or restore a backup</source>
        <extracomment>Right.MANAGE</extracomment>
        <translation>cambiar la lista, los ajustes o las cuentas del centro, recibir un paquete o restaurar una copia</translation>
    </message>
    <message>
        <source>An enrolled code is shown only once its owner has been recognised.</source>
        <extracomment>Withheld.NOT_RECOGNISED</extracomment>
        <translation>Un código inscrito solo se muestra tras reconocer a su dueño.</translation>
    </message>
    <message>
        <source>Pattern over noise</source>
        <extracomment>a quality measure</extracomment>
        <translation>Patrón sobre ruido</translation>
    </message>
    <message>
        <source>Filed for a supervisor, and not yet decided: {count:,}.</source>
        <extracomment>Filing.FILED</extracomment>
        <translation>Remitidos a un supervisor y sin resolver: {count:,}.</translation>
    </message>
    <message>
        <source>The findings were not filed for a supervisor: {why}.</source>
        <extracomment>Filing.REFUSED</extracomment>
        <translation>Los hallazgos no se remitieron a un supervisor: {why}.</translation>
    </message>
    <message>
        <source>it has no ID</source>
        <extracomment>RowFault.NO_ID</extracomment>
        <translation>falta el ID</translation>
    </message>
    <message>
        <source>a spreadsheet wrote this in place of the ID; format the column as text and enter it again</source>
        <extracomment>RowFault.MANGLED_ID</extracomment>
        <translation>una hoja de cálculo puso esto en lugar del ID; dé formato de texto a la columna y escríbalo de nuevo</translation>
    </message>
    <message>
        <source>the ID holds a character that cannot be seen; type it again</source>
        <extracomment>RowFault.HIDDEN_IN_ID</extracomment>
        <translation>el ID contiene un carácter invisible; escríbalo de nuevo</translation>
    </message>
    <message>
        <source>the ID stands on lines {lines} with different details</source>
        <extracomment>RowFault.LISTED_TWICE</extracomment>
        <translation>el ID figura en las líneas {lines} con datos distintos</translation>
    </message>
    <message>
        <source>this person was erased on {date}, and a list does not bring them back</source>
        <extracomment>RowFault.ERASED</extracomment>
        <translation>esta persona se borró el {date} y una lista no la restablece</translation>
    </message>
    <message>
        <source>The IDs were read from the column {column}.</source>
        <extracomment>Remark.ID_COLUMN</extracomment>
        <translation>Los ID se leyeron de la columna {column}.</translation>
    </message>
    <message>
        <source>No column of names was found.</source>
        <extracomment>Remark.NO_NAMES</extracomment>
        <translation>No se encontró una columna de nombres.</translation>
    </message>
    <message>
        <source>A list never records consent, so these columns are kept as plain fields: {columns}.</source>
        <extracomment>Remark.CONSENT_COLUMNS</extracomment>
        <translation>Una lista nunca registra el consentimiento, así que estas columnas quedan como simples campos: {columns}.</translation>
    </message>
    <message>
        <source>Sheets that were not read: {sheets}.</source>
        <extracomment>Remark.OTHER_SHEETS</extracomment>
        <translation>Hojas no leídas: {sheets}.</translation>
    </message>
    <message>
        <source>{one} and {other} count as two people; spreadsheets drop zeros.</source>
        <extracomment>Remark.ZEROS</extracomment>
        <translation>{one} y {other} cuentan como dos personas; las hojas de cálculo quitan ceros.</translation>
    </message>
    <message>
        <source>A spreadsheet has mangled values in the column {column}, on lines {lines}.</source>
        <extracomment>Remark.MANGLED_FIELDS</extracomment>
        <translation>Una hoja de cálculo alteró valores de la columna {column}, en las líneas {lines}.</translation>
    </message>
    <message>
        <source>list imported</source>
        <extracomment>Action.LIST_IMPORTED</extracomment>
        <translation>lista importada</translation>
    </message>
    <message>
        <source>taken off the list</source>
        <extracomment>Action.LIST_CUT</extracomment>
        <translation>baja de la lista</translation>
    </message>
    <message>
        <source>receipt made</source>
        <extracomment>Action.RECEIPT</extracomment>
        <translation>comprobante emitido</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>Only.EVERYONE</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Held for review</source>
        <extracomment>Only.HELD</extracomment>
        <translation>Retenidos para revisión</translation>
    </message>
    <message>
        <source>With a poor image</source>
        <extracomment>Only.POOR_IMAGE</extracomment>
        <translation>Con imagen deficiente</translation>
    </message>
    <message>
        <source>With a missing eye</source>
        <extracomment>Only.MISSING_EYE</extracomment>
        <translation>Con un ojo ausente</translation>
    </message>
    <message>
        <source>With an overridden check</source>
        <extracomment>Only.OVERRIDE</extracomment>
        <translation>Con un control omitido</translation>
    </message>
    <message>
        <source>Consent not recorded</source>
        <extracomment>Only.NO_CONSENT</extracomment>
        <translation>Sin consentimiento anotado</translation>
    </message>
    <message>
        <source>{subject} cannot be an ID; type it again</source>
        <extracomment>CorrectionFault.UNFIT_ID</extracomment>
        <translation>{subject} no puede ser un ID; escríbalo de nuevo</translation>
    </message>
    <message>
        <source>the ID {subject} is taken</source>
        <extracomment>CorrectionFault.ID_TAKEN</extracomment>
        <translation>el ID {subject} está en uso</translation>
    </message>
    <message>
        <source>{kept} and {absorbed} are not merged, since that would put eyes that do not match under one side; if one was taken with the camera mirrored or turned, erase it</source>
        <extracomment>CorrectionFault.EYES_DIFFER</extracomment>
        <translation>{kept} y {absorbed} no se fusionan, pues quedarían en un mismo lado ojos que no coinciden; si uno se tomó con la cámara en espejo o girada, bórrelo</translation>
    </message>
    <message>
        <source>choose some, but not all, of the eyes that {subject} holds</source>
        <extracomment>CorrectionFault.SOME_EYES</extracomment>
        <translation>elija algunos de los ojos de {subject}, pero no todos</translation>
    </message>
    <message>
        <source>give the person another ID</source>
        <extracomment>CorrectionFault.SAME_ID</extracomment>
        <translation>dé otro ID a la persona</translation>
    </message>
    <message>
        <source>give a new ID, name or field</source>
        <extracomment>CorrectionFault.NO_CHANGE</extracomment>
        <translation>indique un ID, nombre o campo nuevo</translation>
    </message>
    <message>
        <source>The consent text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>El texto de consentimiento</translation>
    </message>
    <message>
        <source>This ID is not on the list. Check that it is right.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Este ID no está en la lista. Compruébelo.</translation>
    </message>
    <message>
        <source>Your account may not enrol people.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Su cuenta no puede inscribir personas.</translation>
    </message>
    <message>
        <source>Read this to them (version {version}):</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Léale esto (versión {version}):</translation>
    </message>
    <message>
        <source>They agree to this text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Acepta este texto</translation>
    </message>
    <message>
        <source>Find a person on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Buscar a una persona en la lista</translation>
    </message>
    <message>
        <source>Scan a barcode, or type an ID or a name</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Escanee un código o escriba un ID o nombre</translation>
    </message>
    <message>
        <source>Someone who is not on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Alguien que no está en la lista</translation>
    </message>
    <message>
        <source>{subject} is already enrolled.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>{subject} ya está inscrito.</translation>
    </message>
    <message>
        <source>Several people have {code}. Choose the right one.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Varias personas tienen {code}. Elija la correcta.</translation>
    </message>
    <message>
        <source>Nobody on the list has exactly {code}. Choose below, or search again.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Nadie en la lista tiene exactamente {code}. Elija abajo o busque de nuevo.</translation>
    </message>
    <message>
        <source>Call a supervisor…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Llamar a un supervisor…</translation>
    </message>
    <message>
        <source>Call a supervisor to go on…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Llamar a un supervisor para seguir…</translation>
    </message>
    <message>
        <source>Print a receipt</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Imprimir comprobante</translation>
    </message>
    <message>
        <source>PDF…</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>A supervisor will be asked to approve the exception; the person need not wait.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Se pedirá a un supervisor que apruebe la excepción; la persona no tiene que esperar.</translation>
    </message>
    <message>
        <source>This account may not recognise people. Drop two image files here to compare them.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Esta cuenta no puede reconocer personas. Suelte aquí dos imágenes para compararlas.</translation>
    </message>
    <message>
        <source>Files only</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Solo archivos</translation>
    </message>
    <message>
        <source>The eyes and consent stay with the person. The log keeps both the old ID and the new.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Los ojos y el consentimiento siguen con la persona. La bitácora conserva el ID anterior y el nuevo.</translation>
    </message>
    <message>
        <source>Add a field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Añadir un campo</translation>
    </message>
    <message>
        <source>A field with no value is removed.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Un campo sin valor se elimina.</translation>
    </message>
    <message>
        <source>Correct {subject}</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Corregir {subject}</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>They were erased under that ID, and have now consented anew</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Se le borró con ese ID y ahora consiente de nuevo</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Cada campo necesita un nombre propio.</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Extra fields</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Otros campos</translation>
    </message>
    <message>
        <source>Missing: {reason}</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Ausente: {reason}</translation>
    </message>
    <message>
        <source>Enrolment image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Imagen de inscripción</translation>
    </message>
    <message>
        <source>No image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Inscrito</translation>
    </message>
    <message>
        <source>⚠ Held</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>⚠ Retenido</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Where to search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Dónde buscar</translation>
    </message>
    <message>
        <source>Whom to list</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>A quién mostrar</translation>
    </message>
    <message>
        <source>Enrolled people</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personas inscritas</translation>
    </message>
    <message>
        <source>Back up…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Respaldar…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Run a site</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Gestionar un centro</translation>
    </message>
    <message>
        <source>Adds a Site tab, for a list of people, accounts, reports and more stations.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Añade la pestaña Centro: lista de personas, cuentas, informes y más estaciones.</translation>
    </message>
    <message>
        <source>People: {people:,}  ·  Eyes: {eyes:,}  ·  Failures to capture {capture:,}, extract {extract:,}, enrol {enrol:,}, acquire {acquire:,}</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personas: {people:,}  ·  Ojos: {eyes:,}  ·  Fallos de captura {capture:,}, extracción {extract:,}, inscripción {enrol:,}, adquisición {acquire:,}</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>En todo</translation>
    </message>
    <message>
        <source>Search by ID, name or field</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>ID, nombre o campo</translation>
    </message>
    <message>
        <source>Search by ID or name</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Buscar ID o nombre</translation>
    </message>
    <message>
        <source>Nobody matches that search.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Nadie coincide con esa búsqueda.</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.
Open Enrol (Ctrl+2) to add the first person.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Aún no hay nadie inscrito.
Abra Inscribir (Ctrl+2) para añadir a la primera persona.</translation>
    </message>
    <message>
        <source>✓ The Site tab is on (Ctrl+9).</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>✓ La pestaña Centro está activada (Ctrl+9).</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Correct…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Re-enrol</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Reinscribir</translation>
    </message>
    <message>
        <source>Erase…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Borrar para siempre</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>This removes {subject}&apos;s name, images, templates and recorded frames.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Esto elimina el nombre, las imágenes, las plantillas y los fotogramas grabados de {subject}.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Select a person</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Elija a una persona</translation>
    </message>
    <message>
        <source>It cannot be undone, and is logged under {name}.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>No se puede deshacer y queda anotado a nombre de {name}.</translation>
    </message>
    <message>
        <source>It cannot be undone, and needs a supervisor.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>No se puede deshacer y requiere un supervisor.</translation>
    </message>
    <message>
        <source>ISO/IEC 19794-6 records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Registros ISO/IEC 19794-6</translation>
    </message>
    <message>
        <source>ANSI/NIST records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Registros ANSI/NIST</translation>
    </message>
    <message>
        <source>PNG images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>Records for MOSIP</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Registros para MOSIP</translation>
    </message>
    <message>
        <source>The copy is encrypted under the gallery&apos;s passphrase, and has no recordings. Keep it on another disk.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>La copia se cifra con la frase secreta de la galería y no incluye grabaciones. Guárdela en otro disco.</translation>
    </message>
    <message>
        <source>The gallery&apos;s people become those of the backup. The log is kept, and erased people stay erased.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Las personas de la galería pasan a ser las de la copia. La bitácora se conserva y las personas borradas siguen borradas.</translation>
    </message>
    <message>
        <source>Back up the gallery</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Respaldar la galería</translation>
    </message>
    <message>
        <source>Back up</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Respaldar</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Only if it has changed since the backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Solo si cambió desde la copia</translation>
    </message>
    <message>
        <source>Give up what the backup lacks (--discard-newer)</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Descartar lo que falte en la copia (--discard-newer)</translation>
    </message>
    <message>
        <source>✓ The backup is restored.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ Se restauró la copia.</translation>
    </message>
    <message>
        <source>Export images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Exportar imágenes</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Folder</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>A new or empty one</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Nueva o vacía</translation>
    </message>
    <message>
        <source>Images, names and consent are written without encryption. Erasing does not reach them.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Las imágenes, los nombres y el consentimiento se escriben sin cifrar. El borrado no los alcanza.</translation>
    </message>
    <message>
        <source>Left out, since they were erased: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Personas omitidas por estar borradas: {people}.</translation>
    </message>
    <message>
        <source>Changes since the backup are undone for: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Se deshacen los cambios posteriores a la copia para: {people}.</translation>
    </message>
    <message>
        <source>There is no log of the time since. If anyone was erased in it, erase them again.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>No hay bitácora desde entonces. Si se borró a alguien en ese tiempo, bórrelo de nuevo.</translation>
    </message>
    <message>
        <source>✓ Images written to {folder}: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ Imágenes escritas en {folder}: {count:,}.</translation>
    </message>
    <message>
        <source>✓ Backed up to {file}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ Copia guardada en {file}.</translation>
    </message>
    <message>
        <source>Only {subject}</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Solo {subject}</translation>
    </message>
    <message>
        <source>Images left out: {count:,} ({reason}).</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Imágenes omitidas: {count:,} ({reason}).</translation>
    </message>
    <message>
        <source>Eyes that have no images: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Ojos sin imágenes: {count:,}.</translation>
    </message>
    <message>
        <source>{side}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{side}</translation>
    </message>
    <message>
        <source>Enrolled {day} by {operator}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Inscripción del {day}, por {operator}.</translation>
    </message>
    <message>
        <source>⚠ Held for review. Nobody is recognised as this person until a supervisor decides.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ Ficha retenida para revisión. No se reconoce a nadie como esta persona hasta que decida un supervisor.</translation>
    </message>
    <message>
        <source>⚠ {what}. Overridden {day} by {operator}: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ {what}. Omitido el {day} por {operator}: {reason}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>⚠ Held for review, since the ID {subject} is in dispute.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ Ficha retenida para revisión, pues el ID {subject} está en disputa.</translation>
    </message>
    <message>
        <source>The new eyes did not match the stored ones</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Los ojos nuevos no coincidían con los guardados</translation>
    </message>
    <message>
        <source>Age in days: {days:,}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Antigüedad en días: {days:,}</translation>
    </message>
    <message>
        <source>Recent matches: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Coincidencias recientes: {count}</translation>
    </message>
    <message>
        <source>{subject}  ·  {name}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{subject}  ·  {name}</translation>
    </message>
    <message>
        <source>Also matches {subject}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>También coincide con {subject}</translation>
    </message>
    <message>
        <source>Trusted without a sign of life</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Avalado sin señal de vida</translation>
    </message>
    <message>
        <source>Distance {earlier:.2f} → {later:.2f}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Distancia {earlier:.2f} → {later:.2f}</translation>
    </message>
    <message>
        <source>Score {score:.0f}, images: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Puntuación {score:.0f}, imágenes: {count}</translation>
    </message>
    <message>
        <source>Source: {origin}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Origen: {origin}</translation>
    </message>
    <message>
        <source>Exception: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Excepción: {reason}</translation>
    </message>
    <message>
        <source>Consent: {how}, {day}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Consentimiento: {how}, el {day}.</translation>
    </message>
    <message>
        <source>Consent: not recorded.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Consentimiento: no consta.</translation>
    </message>
    <message>
        <source>Version of the consent text: {version}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Versión del texto de consentimiento: {version}</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Nota: {note}</translation>
    </message>
    <message>
        <source>Nobody is named until a supervisor decides the case, under Site.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>No se nombra a nadie hasta que un supervisor resuelva el caso, en Centro.</translation>
    </message>
    <message>
        <source>Waiting for a sign of life, such as a blink.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Esperando una señal de vida, como un parpadeo.</translation>
    </message>
    <message>
        <source>No picture was good enough. {advice}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Ninguna imagen fue lo bastante buena. {advice}</translation>
    </message>
    <message>
        <source>⚠ Held for review</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Retenido para revisión</translation>
    </message>
    <message>
        <source>Waiting for the challenge.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Esperando el desafío.</translation>
    </message>
    <message>
        <source>From now on the station starts at a sign-in, and locks when idle. The passphrase leaves the keyring, so make sure that you know it: it stays the owner&apos;s key.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Desde ahora la estación pide iniciar sesión y se bloquea si no se usa. La frase secreta sale del llavero: asegúrese de saberla, pues sigue siendo la llave del propietario.</translation>
    </message>
    <message>
        <source>✓ {name} can now sign in.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ {name} ya puede iniciar sesión.</translation>
    </message>
    <message>
        <source>✓ {name} has a new password.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ {name} tiene una contraseña nueva.</translation>
    </message>
    <message>
        <source>✓ The account {name} is removed.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ Se eliminó la cuenta {name}.</translation>
    </message>
    <message>
        <source>Enrols, recognises and records</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Inscribir, reconocer y grabar</translation>
    </message>
    <message>
        <source>Also decides, corrects, erases, exports and manages</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>También resolver, corregir, borrar, exportar y gestionar</translation>
    </message>
    <message>
        <source>Reads the log and the reports, and audits</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Leer la bitácora y los informes, y auditar</translation>
    </message>
    <message>
        <source>The account stops working at once, and its entries stay in the log. Remove it at every station. If they may have copied the gallery&apos;s files, the owner should also change its passphrase.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>La cuenta deja de funcionar al instante y sus entradas quedan en la bitácora. Elimínela en cada estación. Si la persona pudo copiar los archivos de la galería, el propietario debe cambiar también la frase secreta.</translation>
    </message>
    <message>
        <source>This station&apos;s name</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Nombre de esta estación</translation>
    </message>
    <message>
        <source>Idle minutes before it locks</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Minutos sin uso hasta el bloqueo</translation>
    </message>
    <message>
        <source>Accounts</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Add an account…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Añadir una cuenta…</translation>
    </message>
    <message>
        <source>Set password…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Contraseña…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>At least 8 characters</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Al menos 8 caracteres</translation>
    </message>
    <message>
        <source>The same again</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Confirmación</translation>
    </message>
    <message>
        <source>Add an account</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Añadir una cuenta</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Rol</translation>
    </message>
    <message>
        <source>A new password for {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Nueva contraseña para {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>This station</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Esta estación</translation>
    </message>
    <message>
        <source>Accounts belong to this station. Only the owner adds or removes a supervisor.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Las cuentas son de esta estación. Solo el propietario añade o quita a un supervisor.</translation>
    </message>
    <message>
        <source>There are none yet, so whoever opens this gallery may do anything.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Aún no hay ninguna, así que quien abra esta galería puede hacerlo todo.</translation>
    </message>
    <message>
        <source>Wherever this account is signed in, the station then locks.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Donde esta cuenta tenga la sesión abierta, la estación se bloqueará.</translation>
    </message>
    <message>
        <source>✓ The station&apos;s settings are saved.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ Se guardaron los ajustes de la estación.</translation>
    </message>
    <message>
        <source>A bundle is one encrypted file that carries this station&apos;s people, erasures, cases and log to another, such as on a USB stick. Send one from each station, and receive it at the others. The order does not matter, and receiving one twice does no harm.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Un paquete es un archivo cifrado que lleva las personas, los borrados, los casos y la bitácora de esta estación a otra, por ejemplo en una memoria USB. Envíe uno desde cada estación y recíbalo en las demás. El orden no importa, y recibirlo dos veces no hace daño.</translation>
    </message>
    <message>
        <source>Each newcomer is searched for. If it is interrupted, receive the same bundle again to finish.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Se busca a cada persona nueva. Si se interrumpe, reciba otra vez el mismo paquete para terminar.</translation>
    </message>
    <message>
        <source>Send…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>Receive…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recibir…</translation>
    </message>
    <message>
        <source>Who was received</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Personas recibidas</translation>
    </message>
    <message>
        <source>✓ The bundle is received. People added: {added:,}, updated: {updated:,}, unchanged: {unchanged:,}, erased: {erased:,}, in conflict: {conflict:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ Paquete recibido. Personas añadidas: {added:,}, actualizadas: {updated:,}, sin cambios: {unchanged:,}, borradas: {erased:,}, en conflicto: {conflict:,}.</translation>
    </message>
    <message>
        <source>Send a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Enviar un paquete</translation>
    </message>
    <message>
        <source>Send</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Bundle&apos;s passphrase</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Frase secreta del paquete</translation>
    </message>
    <message>
        <source>Receive a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recibir un paquete</translation>
    </message>
    <message>
        <source>Receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recibir</translation>
    </message>
    <message>
        <source>Bundles</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Enviar y recibir</translation>
    </message>
    <message>
        <source>⚠ Cases that wait for a supervisor: {count:,}</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>⚠ Casos que esperan a un supervisor: {count:,}</translation>
    </message>
    <message>
        <source>People changed on</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Personas modificadas</translation>
    </message>
    <message>
        <source>Whoever receives it needs this passphrase. Never put that on the stick.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Quien lo reciba necesita esta frase secreta. No la ponga nunca en la memoria.</translation>
    </message>
    <message>
        <source>✓ The bundle is in {file}. People in it: {count:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ El paquete está en {file}. Personas incluidas: {count:,}.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Split</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Correct</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Approve</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Keep the record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Conservar la ficha</translation>
    </message>
    <message>
        <source>The two become one person. The ID, name, consent and fields of the record that you keep stand.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Las dos pasan a ser una persona. Valen el ID, el nombre, el consentimiento y los campos de la ficha que conserve.</translation>
    </message>
    <message>
        <source>The record is erased for good, here and at every station that receives a bundle from here.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>La ficha se borra para siempre, aquí y en cada estación que reciba un paquete de esta.</translation>
    </message>
    <message>
        <source>It goes in the log</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Quedará en la bitácora</translation>
    </message>
    <message>
        <source>✓ The case is decided.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>✓ El caso está resuelto.</translation>
    </message>
    <message>
        <source>Choose a record first.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Elija antes una ficha.</translation>
    </message>
    <message>
        <source>The records stay as they are, and this case is not asked again at any station.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Las fichas quedan como están y este caso no se vuelve a plantear en ninguna estación.</translation>
    </message>
    <message>
        <source>Record to keep</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Ficha que conservar</translation>
    </message>
    <message>
        <source>Record to erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Ficha que borrar</translation>
    </message>
    <message>
        <source>Their ID</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Su ID</translation>
    </message>
    <message>
        <source>Their name</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Nombre de la persona</translation>
    </message>
    <message>
        <source>The eyes that you tick become a new person. Consent and fields stay with the old record.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Los ojos que marque pasan a ser una persona nueva. El consentimiento y los campos quedan en la ficha anterior.</translation>
    </message>
    <message>
        <source>Two records have one ID, and their eyes do not show one person. Correct one ID.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Dos fichas tienen un mismo ID y sus ojos no son de una sola persona. Corrija un ID.</translation>
    </message>
    <message>
        <source>An eye is in both records. Merge them if they are one person.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Un ojo está en ambas fichas. Fusiónelas si son una sola persona.</translation>
    </message>
    <message>
        <source>Split off the eyes that are somebody else&apos;s.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Separe los ojos que son de otra persona.</translation>
    </message>
    <message>
        <source>Erase this record too if it is the same person, and they have not consented anew.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Borre también esta ficha si es la misma persona y no ha consentido de nuevo.</translation>
    </message>
    <message>
        <source>Correct the record to what is true.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Corrija la ficha con los datos verdaderos.</translation>
    </message>
    <message>
        <source>The person is saved and can be recognised. Approve the exception if it is sound.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>La persona está guardada y se la puede reconocer. Apruebe la excepción si está justificada.</translation>
    </message>
    <message>
        <source>Eye {number}, {side}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Ojo {number}, {side}</translation>
    </message>
    <message>
        <source>The log of {station} was altered or replaced since its last bundle. Find out why.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>La bitácora de {station} se alteró o sustituyó desde su último paquete. Averigüe por qué.</translation>
    </message>
    <message>
        <source>An audit found: {finding}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Hallazgo de una auditoría: {finding}</translation>
    </message>
    <message>
        <source>{name} was given as: {values}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Valores dados para {name}: {values}</translation>
    </message>
    <message>
        <source>{subject} ({eye})</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{subject} ({eye})</translation>
    </message>
    <message>
        <source>= {first} and {second} match if one is mirrored or turned: distance {distance:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} y {second} coinciden si uno se refleja o se gira: distancia {distance:.2f}</translation>
    </message>
    <message>
        <source>? {first} and {second}: cannot tell</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>? {first} y {second}: indeterminado</translation>
    </message>
    <message>
        <source>= {first} and {second} match: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} y {second} coinciden: distancia {distance:.2f}, umbral {threshold:.2f}</translation>
    </message>
    <message>
        <source>≠ {first} and {second} differ: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>≠ {first} y {second} difieren: distancia {distance:.2f}, umbral {threshold:.2f}</translation>
    </message>
    <message>
        <source>{eye} is poor: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{eye} es deficiente: {reason}</translation>
    </message>
    <message>
        <source>The {side} eye is missing: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Falta el ojo {side}: {reason}</translation>
    </message>
    <message>
        <source>Open cases</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Casos abiertos</translation>
    </message>
    <message>
        <source>Conflicts between stations, duplicates, exceptions and an audit&apos;s findings wait here for a supervisor.</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Los conflictos entre estaciones, duplicados, excepciones y hallazgos de auditoría esperan aquí a un supervisor.</translation>
    </message>
    <message>
        <source>Case</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Cases to decide: {count:,}</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Casos por resolver: {count:,}</translation>
    </message>
    <message>
        <source>There is nothing to decide</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>No hay nada que resolver</translation>
    </message>
    <message>
        <source>{action}…</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>{action}…</translation>
    </message>
    <message>
        <source>Days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Días</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Every day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Todos los días</translation>
    </message>
    <message>
        <source>From…</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Desde…</translation>
    </message>
    <message>
        <source>First day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Último día</translation>
    </message>
    <message>
        <source>A broken log cannot be sent. This adds an entry that says it was altered, and seals it as it is.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Una bitácora rota no se puede enviar. Esto añade una entrada que dice que se alteró y la sella tal como está.</translation>
    </message>
    <message>
        <source>Station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Acción</translation>
    </message>
    <message>
        <source>A person&apos;s ID</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>ID de una persona</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Hora</translation>
    </message>
    <message>
        <source>The log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>La bitácora</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Put on record…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Dejar constancia…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Checking the chain of hashes…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Comprobando la cadena de hashes…</translation>
    </message>
    <message>
        <source>✕ The log has been tampered with. Breaks in its chain: {count:,}, the first at entry {place:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✕ La bitácora fue manipulada. Rupturas en su cadena: {count:,}, la primera en la entrada {place:,}.</translation>
    </message>
    <message>
        <source>Put the break on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Dejar constancia de la ruptura</translation>
    </message>
    <message>
        <source>Put on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Dejar constancia</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>No entry matches these filters.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Ninguna entrada cumple estos filtros.</translation>
    </message>
    <message>
        <source>Entry {place:,}: {detail}</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Entrada {place:,}: {detail}</translation>
    </message>
    <message>
        <source>✓ The chain is unbroken, up to the seal {seal}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ La cadena está intacta hasta el sello {seal}.</translation>
    </message>
    <message>
        <source>Every station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Toda estación</translation>
    </message>
    <message>
        <source>Every operator</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Todo operador</translation>
    </message>
    <message>
        <source>Every action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Toda acción</translation>
    </message>
    <message>
        <source>✓ Entries written to {file}: {count:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ Entradas escritas en {file}: {count:,}.</translation>
    </message>
    <message>
        <source>Save the log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Guardar la bitácora</translation>
    </message>
    <message>
        <source>Not named</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Day&apos;s report</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Informe del día</translation>
    </message>
    <message>
        <source>Cases to decide</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Casos por resolver</translation>
    </message>
    <message>
        <source>The list</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>La lista</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Bitácora</translation>
    </message>
    <message>
        <source>Consent text</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Texto de consentimiento</translation>
    </message>
    <message>
        <source>Retention</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Conservación</translation>
    </message>
    <message>
        <source>Station and accounts</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Estación y cuentas</translation>
    </message>
    <message>
        <source>By operator</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Por operador</translation>
    </message>
    <message>
        <source>By station</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Por estación</translation>
    </message>
    <message>
        <source>By day</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Time is in minutes and seconds. A rate is the share of turns that had a retake, exception or failure.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>El tiempo va en minutos y segundos. Una tasa es la proporción de turnos con repetición, excepción o fallo.</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>T. mediano</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Las cifras del día</translation>
    </message>
    <message>
        <source>✓ The report is in {file}.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>✓ El informe está en {file}.</translation>
    </message>
    <message>
        <source>▲ {rate} are unusually common for {name} ({by}): {own:.1%}, against {others:.1%} for the others.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>▲ {rate}: tasa inusualmente alta para {name} ({by}), {own:.1%} frente a {others:.1%} de los demás.</translation>
    </message>
    <message>
        <source>No rate is unusual.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Ninguna tasa es inusual.</translation>
    </message>
    <message>
        <source>Nobody was enrolled on these days.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>No se inscribió a nadie en estos días.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Cancelados</translation>
    </message>
    <message>
        <source>By the header</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Según el encabezado</translation>
    </message>
    <message>
        <source>Search the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Buscar en la lista</translation>
    </message>
    <message>
        <source>Search IDs, names and fields</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Buscar ID, nombres y campos</translation>
    </message>
    <message>
        <source>Only those still to come</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Solo los pendientes</translation>
    </message>
    <message>
        <source>What became of the import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Resultado de la importación</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importar una lista…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Empty the list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Vaciar la lista…</translation>
    </message>
    <message>
        <source>Added: {added:,}. Updated: {updated:,}. Unchanged: {unchanged:,}. Left out: {refused:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Añadidos: {added:,}. Actualizados: {updated:,}. Sin cambios: {unchanged:,}. Omitidos: {refused:,}.</translation>
    </message>
    <message>
        <source>Take everyone off the list? Those who are enrolled stay enrolled.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>¿Quitar a todos de la lista? Los inscritos siguen inscritos.</translation>
    </message>
    <message>
        <source>Import a list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importar una lista</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Take everyone else off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Quitar de la lista a todos los demás</translation>
    </message>
    <message>
        <source>Also overwrite the names and fields of enrolled people</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Sobrescribir también nombres y campos de los inscritos</translation>
    </message>
    <message>
        <source>Every other column is kept with the person, so take out any that you do not need.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Las demás columnas se guardan con la persona; quite las que no necesite.</translation>
    </message>
    <message>
        <source>There is none</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>No hay</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>There is no list yet.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Aún no hay lista.</translation>
    </message>
    <message>
        <source>Taken off the list: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Quitados de la lista: {count:,}.</translation>
    </message>
    <message>
        <source>Further lines of these kinds: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Más líneas de estos tipos: {count:,}.</translation>
    </message>
    <message>
        <source>The column of IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La columna de los ID</translation>
    </message>
    <message>
        <source>The column of names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La columna de los nombres</translation>
    </message>
    <message>
        <source>IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”, is left out: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La línea {line}, «{subject}», se omite: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Línea {line}, «{subject}»: {reason}.</translation>
    </message>
    <message>
        <source>Choose the columns above.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Elija las columnas arriba.</translation>
    </message>
    <message>
        <source>The Enrol tab shows this text, and each consent is stored with its version. Give every station the same text. With an empty one, none is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>La pestaña Inscribir muestra este texto, y cada consentimiento se guarda con su versión. Ponga el mismo texto en todas las estaciones. Si está vacío, no rige ninguno.</translation>
    </message>
    <message>
        <source>The period runs from a person&apos;s enrolment, or from their latest consent. Nothing is erased by itself.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>El plazo cuenta desde la inscripción o el último consentimiento. Nada se borra solo.</translation>
    </message>
    <message>
        <source>Erase the chosen person for good? Their images, fields and recorded frames go too.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>¿Borrar para siempre a la persona elegida? También se borran sus imágenes, campos y fotogramas grabados.</translation>
    </message>
    <message>
        <source>Say what is stored, why, for how long, and how a person has it erased.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Diga qué se guarda, para qué, por cuánto tiempo y cómo pedir que se borre.</translation>
    </message>
    <message>
        <source>Put this text in force</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Poner este texto en vigor</translation>
    </message>
    <message>
        <source>Every version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Todas las versiones</translation>
    </message>
    <message>
        <source>Version {version} is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Rige la versión {version}.</translation>
    </message>
    <message>
        <source>Days to keep people</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Días de conservación</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Set the period</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Fijar el plazo</translation>
    </message>
    <message>
        <source>Due for erasure</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Por borrar</translation>
    </message>
    <message>
        <source>Erase this person…</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Borrar a esta persona…</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Versión</translation>
    </message>
    <message>
        <source>First set</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Creada el</translation>
    </message>
    <message>
        <source>People who agreed</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Personas que aceptaron</translation>
    </message>
    <message>
        <source>No consent text is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>No rige ningún texto de consentimiento.</translation>
    </message>
    <message>
        <source>Kept since</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Guardado desde</translation>
    </message>
    <message>
        <source>Due on</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Vence el</translation>
    </message>
    <message>
        <source>Due for erasure: {count:,}</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Por borrar: {count:,}</translation>
    </message>
    <message>
        <source>There is no retention period.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>No hay plazo de conservación.</translation>
    </message>
    <message>
        <source>Irises stored</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Iris guardados</translation>
    </message>
    <message>
        <source>Enrolled on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Fecha de inscripción</translation>
    </message>
    <message>
        <source>Printed at</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Impreso en</translation>
    </message>
    <message>
        <source>Date of consent</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Fecha del consentimiento</translation>
    </message>
    <message>
        <source>Version of the consent text</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Versión del texto de consentimiento</translation>
    </message>
    <message>
        <source>Due for erasure on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Borrado previsto el</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Guardar el comprobante</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>No consta</translation>
    </message>
    <message>
        <source>Receipt for an iris enrolment</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Comprobante de inscripción de iris</translation>
    </message>
    <message>
        <source>To have your record erased, show this receipt to those who enrolled you.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Para que se borre su ficha, muestre este comprobante a quienes hicieron su inscripción.</translation>
    </message>
    <message>
        <source>What you agreed to</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Lo que usted aceptó</translation>
    </message>
    <message>
        <source>The receipt is saved as {path}.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>El comprobante se guardó como {path}.</translation>
    </message>
    <message>
        <source>Where the site has a list, scan the person&apos;s barcode or type part of their name, and choose them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si el centro tiene una lista, escanee el código de la persona o escriba parte de su nombre, y elíjala.</translation>
    </message>
    <message>
        <source>Find a person by ID or name to see their eyes, correct their details or enrol them again.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Busque a una persona por ID o nombre para ver sus ojos, corregir sus datos o reinscribirla.</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. A backup is encrypted, and an export is not.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Pulse un encabezado para ordenar. Una copia de seguridad va cifrada; una exportación, no.</translation>
    </message>
    <message>
        <source>The day&apos;s report counts enrolments, times and trouble, and marks rates that chance does not explain.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>El informe del día cuenta inscripciones, tiempos y problemas, y marca las tasas que el azar no explica.</translation>
    </message>
    <message>
        <source>Conflicts, duplicates and exceptions wait under Cases to decide, until a supervisor gives a reason.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Los conflictos, duplicados y excepciones esperan en Casos por resolver hasta que un supervisor dé un motivo.</translation>
    </message>
    <message>
        <source>Send and receive carry people between stations in an encrypted file.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Enviar y recibir lleva personas entre estaciones en un archivo cifrado.</translation>
    </message>
    <message>
        <source>Once there are accounts, the station starts at a sign-in and locks when nobody uses it.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cuando hay cuentas, la estación pide iniciar sesión y se bloquea si nadie la usa.</translation>
    </message>
    <message>
        <source>{operator} may not {right}. Sign in to allow it this once; the log will name you.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>{operator} no puede {right}. Inicie sesión para permitirlo esta vez; su nombre quedará en la bitácora.</translation>
    </message>
    <message>
        <source>Your account&apos;s name</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Nombre de su cuenta</translation>
    </message>
    <message>
        <source>I am the owner, and have the gallery&apos;s passphrase</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Soy el propietario y tengo la frase secreta</translation>
    </message>
    <message>
        <source>Sign in</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>This needs the owner</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Esto requiere al propietario</translation>
    </message>
    <message>
        <source>This needs a supervisor</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Esto requiere un supervisor</translation>
    </message>
    <message>
        <source>Allow</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Anyone with an account can sign in, and take over.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Cualquiera con una cuenta puede iniciar sesión y tomar el relevo.</translation>
    </message>
    <message>
        <source>This station is locked</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Esta estación está bloqueada</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Who is at the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Quién atiende</translation>
    </message>
    <message>
        <source>The log names this person for searches, recordings, renaming and erasing.</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>La bitácora nombra a esta persona en búsquedas, grabaciones, cambios de nombre y borrados.</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>{name}, {role}</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>{name}, {role}</translation>
    </message>
    <message>
        <source>Erasing {subject}…</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Borrando a {subject}…</translation>
    </message>
    <message>
        <source>At the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Atiende</translation>
    </message>
    <message>
        <source>Repeat the passphrase</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Repita la frase secreta</translation>
    </message>
    <message>
        <source>Remember it in the system keyring</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Recordarla en el llavero del sistema</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>re-encoding was stopped; it resumes at the next start</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>la recodificación se detuvo; seguirá en el próximo inicio</translation>
    </message>
    <message>
        <source>Create</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Create your gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Cree su galería</translation>
    </message>
    <message>
        <source>Unlock the gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Desbloquear la galería</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Las dos frases secretas no coinciden.</translation>
    </message>
    <message>
        <source>{task}: {share:.0%}. If you quit, it resumes next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>{task}: {share:.0%}. Si sale, seguirá la próxima vez.</translation>
    </message>
    <message>
        <source>The gallery is open, but {fault}. You will be asked for it next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>La galería está abierta, pero {fault}. Se le pedirá la próxima vez.</translation>
    </message>
    <message>
        <source>Site</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Still to come: {to_come:,} of {listed:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Pendientes: {to_come:,} de {listed:,}.</translation>
    </message>
    <message>
        <source>Came without an eye to enrol: {count:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Vinieron sin ojo que inscribir: {count:,}.</translation>
    </message>
    <message>
        <source>Status</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Campos</translation>
    </message>
    <message>
        <source>No eyes</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Sin ojos</translation>
    </message>
    <message>
        <source>To come</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>What you typed the second time differs from the first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>Lo que escribió la segunda vez difiere de la primera.</translation>
    </message>
    <message>
        <source>Choose a file or folder first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>Elija antes un archivo o una carpeta.</translation>
    </message>
    <message>
        <source>Retakes</source>
        <extracomment>Rate.RETAKES</extracomment>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>Rate.EXCEPTIONS</extracomment>
        <translation>Excepciones</translation>
    </message>
    <message>
        <source>Failures</source>
        <extracomment>Rate.FAILURES</extracomment>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>do this without the gallery&apos;s passphrase</source>
        <extracomment>Right.OWN</extracomment>
        <translation>hacer esto sin la frase secreta de la galería</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask a supervisor</source>
        <extracomment>Denial.ASK_SUPERVISOR</extracomment>
        <translation>{name} tiene el rol de {role} y no puede {right}; pídaselo a un supervisor</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask the owner</source>
        <extracomment>Denial.ASK_OWNER</extracomment>
        <translation>{name} tiene el rol de {role} y no puede {right}; pídaselo al propietario</translation>
    </message>
    <message>
        <source>the account {name} was removed, or has a new password; sign in again</source>
        <extracomment>Denial.SIGN_IN_AGAIN</extracomment>
        <translation>la cuenta {name} se eliminó o tiene otra contraseña; vuelva a iniciar sesión</translation>
    </message>
    <message>
        <source>{name} already has an account</source>
        <extracomment>Denial.ACCOUNT_TAKEN</extracomment>
        <translation>{name} ya tiene una cuenta</translation>
    </message>
    <message>
        <source>left out</source>
        <extracomment>RowOutcome.REFUSED</extracomment>
        <translation>omitido</translation>
    </message>
    <message>
        <source>they are enrolled as {name}, so their record is left as it is</source>
        <extracomment>Difference.NAME</extracomment>
        <translation>la persona está inscrita como {name}, así que su ficha queda como está</translation>
    </message>
    <message>
        <source>they are enrolled with another {fields}, which is kept</source>
        <extracomment>Difference.FIELDS</extracomment>
        <translation>la persona está inscrita con otro valor de {fields}, que se conserva</translation>
    </message>
    <message>
        <source>Both eyes of {subject} are missing today, so the earlier ones are kept.</source>
        <extracomment>Notice.NO_EYES_TODAY</extracomment>
        <translation>Hoy faltan ambos ojos de {subject}, así que se conservan los anteriores.</translation>
    </message>
    <message>
        <source>The check for fakes was overridden, so a supervisor must see the person before they are saved.</source>
        <extracomment>Notice.NEEDS_SUPERVISOR</extracomment>
        <translation>Se omitió el control de falsificaciones, así que un supervisor debe ver a la persona antes de guardarla.</translation>
    </message>
    <message>
        <source>Not shown, because this account may not export.</source>
        <extracomment>Withheld.NOT_ALLOWED</extracomment>
        <translation>No se muestra, porque esta cuenta no puede exportar.</translation>
    </message>
    <message>
        <source>wrong name or password</source>
        <extracomment>SignInFault.WRONG_PASSWORD</extracomment>
        <translation>nombre o contraseña incorrectos</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <extracomment>SignInFault.WRONG_PASSPHRASE</extracomment>
        <translation>frase secreta incorrecta</translation>
    </message>
    <message>
        <source>too many wrong guesses; try again in {seconds} s</source>
        <extracomment>SignInFault.TOO_MANY_GUESSES</extracomment>
        <translation>demasiados intentos fallidos; reintente en {seconds} s</translation>
    </message>
    <message>
        <source>Which record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>No image has a side (an &apos;eye&apos; column, or left and right folders), so the two are not told apart.</source>
        <extracomment>Caveat.NO_SIDES</extracomment>
        <translation>Ninguna imagen tiene lado (una columna «eye» o carpetas left y right), así que no se distinguen los dos ojos.</translation>
    </message>
    <message>
        <source>Subjects were read as {subject!r} and the like; if that is wrong, give --layout.</source>
        <extracomment>Caveat.NESTED</extracomment>
        <translation>Los sujetos se leyeron como {subject!r} y similares; si no es correcto, indique --layout.</translation>
    </message>
    <message>
        <source>Only one subject was found, {subject!r}.</source>
        <extracomment>Caveat.ONE_SUBJECT</extracomment>
        <translation>Solo se encontró un sujeto, {subject!r}.</translation>
    </message>
    <message>
        <source>Images with no side, such as {image}, were not compared with their subject&apos;s left or right eye: {count:,}.</source>
        <extracomment>Caveat.SOME_WITHOUT_SIDE</extracomment>
        <translation>Imágenes sin lado, como {image}, no comparadas con el ojo izquierdo o derecho de su sujeto: {count:,}.</translation>
    </message>
    <message>
        <source>Images with no template, whose pairs count but are not plotted: {count:,}.</source>
        <extracomment>Caveat.NO_TEMPLATE</extracomment>
        <translation>Imágenes sin plantilla, cuyos pares cuentan pero no se dibujan: {count:,}.</translation>
    </message>
    <message>
        <source>Sessions carry no dates, so this compares visits and is no multi-year study.</source>
        <extracomment>Caveat.UNDATED</extracomment>
        <translation>Las sesiones no tienen fecha, así que esto compara visitas y no es un estudio de varios años.</translation>
    </message>
    <message>
        <source>The longest lapse is {days:.0f} days, so this is no multi-year study.</source>
        <extracomment>Caveat.SHORT_STUDY</extracomment>
        <translation>El lapso más largo es de {days:.0f} días, así que no es un estudio de varios años.</translation>
    </message>
    <message>
        <source>Most short-lapse pairs are from one sitting, which by itself tends to make them more alike.</source>
        <extracomment>Caveat.ONE_SITTING</extracomment>
        <translation>La mayoría de los pares de lapso corto son de una misma sesión, lo que de por sí los hace más parecidos.</translation>
    </message>
    <message>
        <source>A gallery records only the attempts that matched. Its history has no impostors and no misses, so it understates any drift.</source>
        <extracomment>Caveat.FROM_HISTORY</extracomment>
        <translation>Una galería solo anota los intentos que coincidieron. Su historial no tiene impostores ni pérdidas, así que subestima la deriva.</translation>
    </message>
    <message>
        <source>Images left out for want of a date or a session: {count:,}.</source>
        <extracomment>Caveat.WITHOUT_DATE</extracomment>
        <translation>Imágenes omitidas por falta de fecha o sesión: {count:,}.</translation>
    </message>
    <message>
        <source>{count:,} images have no subject, so their labels were not checked.</source>
        <extracomment>Caveat.UNLABELLED</extracomment>
        <translation>Imágenes sin sujeto, cuyas etiquetas no se revisaron: {count:,}.</translation>
    </message>
    <message>
        <source>Images that share marks fixed to the camera, such as {image}: at least {count:,}. Clean its window. Pairs that agree only by those marks count as not matching.</source>
        <extracomment>Caveat.MARKED</extracomment>
        <translation>Imágenes con las mismas manchas de la cámara, como {image}: al menos {count:,}. Limpie su cristal. Los pares que solo concuerdan por esas manchas cuentan como no coincidentes.</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show. {why}</source>
        <extracomment>Caveat.SWAPPED</extracomment>
        <translation>Los lados parecen intercambiados en {count:,} de los {subjects:,} sujetos cuyas comisuras se ven. {why}</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show on camera {camera}. {why}</source>
        <extracomment>Caveat.SWAPPED_ON_CAMERA</extracomment>
        <translation>Los lados parecen intercambiados en {count:,} de los {subjects:,} sujetos cuyas comisuras se ven en la cámara {camera}. {why}</translation>
    </message>
    <message>
        <source>Either the camera mirrors its picture, or the sides were named as the operator sees them.</source>
        <extracomment>Caveat.WHY_SWAPPED</extracomment>
        <translation>O la cámara refleja su imagen, o los lados se nombraron como los ve el operador.</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <extracomment>FileFault.NAMED</extracomment>
        <translation>{path}: {cause}</translation>
    </message>
    <message>
        <source>the disk is full or failing; free some space, or check the disk, and try again</source>
        <extracomment>FileFault.NO_ROOM</extracomment>
        <translation>el disco está lleno o falla; libere espacio o revíselo, y vuelva a intentarlo</translation>
    </message>
    <message>
        <source>the passphrase is not changed, since {cause}</source>
        <extracomment>FileFault.NOT_REKEYED</extracomment>
        <translation>la frase secreta no se cambió, pues {cause}</translation>
    </message>
    <message>
        <source>another program is keeping it locked; try again when that is done</source>
        <extracomment>FileFault.LOCKED</extracomment>
        <translation>otro programa lo tiene bloqueado; reintente cuando termine</translation>
    </message>
    <message>
        <source>it has been closed</source>
        <extracomment>FileFault.CLOSED</extracomment>
        <translation>el archivo se ha cerrado</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or not yours to use</source>
        <extracomment>FileFault.READ_ONLY</extracomment>
        <translation>el archivo o su carpeta es de solo lectura, o usted no tiene acceso</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <extracomment>FileFault.DAMAGED</extracomment>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>the file already exists</source>
        <extracomment>FileFault.EXISTS</extracomment>
        <translation>el archivo ya existe</translation>
    </message>
    <message>
        <source>not an irisdesk {kind}</source>
        <extracomment>FileFault.FOREIGN</extracomment>
        <translation>no es un archivo de {kind} de irisdesk</translation>
    </message>
    <message>
        <source>no such {kind}</source>
        <extracomment>FileFault.ABSENT</extracomment>
        <translation>no existe tal {kind}</translation>
    </message>
    <message>
        <source>wrong passphrase, or the start of the file is damaged</source>
        <extracomment>FileFault.WRONG_PASSPHRASE</extracomment>
        <translation>frase secreta incorrecta, o el inicio del archivo está dañado</translation>
    </message>
    <message>
        <source>the bundle is damaged or was altered; send it again</source>
        <extracomment>FileFault.BUNDLE_DAMAGED</extracomment>
        <translation>el paquete está dañado o se alteró; envíelo de nuevo</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject!r}</source>
        <extracomment>FileFault.NOT_ENROLLED</extracomment>
        <translation>no hay nadie inscrito como {subject!r}</translation>
    </message>
    <message>
        <source>not recorded: {cause}</source>
        <extracomment>FileFault.NOT_RECORDED</extracomment>
        <translation>sin grabar: {cause}</translation>
    </message>
    <message>
        <source>Recording stopped, since frames were {cause}</source>
        <extracomment>FileFault.RECORDING_STOPPED</extracomment>
        <translation>La grabación se detuvo, pues quedaron fotogramas {cause}</translation>
    </message>
    <message>
        <source>the {what} is empty</source>
        <extracomment>TypingFault.EMPTY</extracomment>
        <translation>el campo «{what}» está vacío</translation>
    </message>
    <message>
        <source>the {what} is longer than {most} characters</source>
        <extracomment>TypingFault.TOO_LONG</extracomment>
        <translation>el campo «{what}» supera los {most} caracteres</translation>
    </message>
    <message>
        <source>a new {what} needs at least {fewest} characters besides spaces</source>
        <extracomment>TypingFault.TOO_SHORT</extracomment>
        <translation>una {what} nueva necesita al menos {fewest} caracteres sin contar espacios</translation>
    </message>
    <message>
        <source>the passphrase must not be empty, or contain anything but text</source>
        <extracomment>TypingFault.NO_PASSPHRASE</extracomment>
        <translation>la frase secreta no debe estar vacía ni contener nada que no sea texto</translation>
    </message>
    <message>
        <source>The passphrase cannot be recovered. Without it, nobody can open the file.</source>
        <extracomment>TypingFault.CANNOT_BE_RECOVERED</extracomment>
        <translation>La frase secreta no se puede recuperar. Sin ella, nadie puede abrir el archivo.</translation>
    </message>
    <message>
        <source>no system keyring could store the passphrase</source>
        <extracomment>TypingFault.NO_KEYRING</extracomment>
        <translation>ningún llavero del sistema pudo guardar la frase secreta</translation>
    </message>
    <message>
        <source>gallery</source>
        <extracomment>Noun.GALLERY</extracomment>
        <translation>galería</translation>
    </message>
    <message>
        <source>bundle</source>
        <extracomment>Noun.BUNDLE</extracomment>
        <translation>paquete</translation>
    </message>
    <message>
        <source>recording</source>
        <extracomment>Noun.RECORDING</extracomment>
        <translation>grabación</translation>
    </message>
    <message>
        <source>passphrase</source>
        <extracomment>Noun.PASSPHRASE</extracomment>
        <translation>frase secreta</translation>
    </message>
    <message>
        <source>password</source>
        <extracomment>Noun.PASSWORD</extracomment>
        <translation>contraseña</translation>
    </message>
    <message>
        <source>reason</source>
        <extracomment>Noun.REASON</extracomment>
        <translation>motivo</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>Noun.NAME</extracomment>
        <translation>nombre</translation>
    </message>
    <message>
        <source>subject ID</source>
        <extracomment>Noun.SUBJECT</extracomment>
        <translation>ID del sujeto</translation>
    </message>
    <message>
        <source>operator&apos;s name</source>
        <extracomment>Noun.OPERATOR</extracomment>
        <translation>nombre del operador</translation>
    </message>
    <message>
        <source>account&apos;s name</source>
        <extracomment>Noun.ACCOUNT</extracomment>
        <translation>nombre de la cuenta</translation>
    </message>
    <message>
        <source>field&apos;s name</source>
        <extracomment>Noun.FIELD</extracomment>
        <translation>nombre del campo</translation>
    </message>
    <message>
        <source>Exporting</source>
        <extracomment>exchange/exporting.py</extracomment>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <extracomment>gallery/history.py</extracomment>
        <translation>Leyendo la bitácora</translation>
    </message>
    <message>
        <source>Receiving</source>
        <extracomment>gallery/maintenance/receiving.py</extracomment>
        <translation>Recibiendo</translation>
    </message>
    <message>
        <source>Upgrading the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>Actualizando la galería</translation>
    </message>
    <message>
        <source>Re-encoding the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>Recodificando la galería</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <extracomment>gallery/maintenance/sending.py</extracomment>
        <translation>Creando el paquete</translation>
    </message>
    <message>
        <source>Loading the gallery</source>
        <extracomment>gallery/templates.py</extracomment>
        <translation>Cargando la galería</translation>
    </message>
    <message>
        <source>✓ Erased {subject} (templates: {templates}; images: {images}; recorded frames: {recorded_frames}).</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>✓ Se borró a {subject} (plantillas: {templates}; imágenes: {images}; fotogramas grabados: {recorded_frames}).</translation>
    </message>
    <message>
        <source>Recordings were searched by ID only.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>En las grabaciones solo se buscó por ID.</translation>
    </message>
    <message>
        <source>The same eyes are also enrolled as: {people}.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>Los mismos ojos también están inscritos como: {people}.</translation>
    </message>
    <message>
        <source>Enrolling simulated people</source>
        <extracomment>station/demo.py</extracomment>
        <translation>Inscribiendo personas simuladas</translation>
    </message>
    <message>
        <source>live</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>en vivo</translation>
    </message>
    <message>
        <source>simulated</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>simulado</translation>
    </message>
    <message>
        <source>replay</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>repetición</translation>
    </message>
    <message>
        <source>stills</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>fotos</translation>
    </message>
    <message>
        <source>file</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>archivo</translation>
    </message>
    <message>
        <source>account</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>cuenta</translation>
    </message>
    <message>
        <source>approved by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>aprobado por</translation>
    </message>
    <message>
        <source>case</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>caso</translation>
    </message>
    <message>
        <source>check</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>control</translation>
    </message>
    <message>
        <source>in conflict</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>en conflicto</translation>
    </message>
    <message>
        <source>consent</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>consentimiento</translation>
    </message>
    <message>
        <source>decision</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>decisión</translation>
    </message>
    <message>
        <source>distance</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>distancia</translation>
    </message>
    <message>
        <source>eye</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>ojo</translation>
    </message>
    <message>
        <source>eyes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>ojos</translation>
    </message>
    <message>
        <source>fields</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>campos</translation>
    </message>
    <message>
        <source>images</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>imágenes</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>tipo</translation>
    </message>
    <message>
        <source>new person</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>persona nueva</translation>
    </message>
    <message>
        <source>source</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>origen</translation>
    </message>
    <message>
        <source>outcome</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>resultado</translation>
    </message>
    <message>
        <source>people</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>personas</translation>
    </message>
    <message>
        <source>recorded frames</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>fotogramas grabados</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>quitados</translation>
    </message>
    <message>
        <source>retakes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>repeticiones</translation>
    </message>
    <message>
        <source>role</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>rol</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>segundos</translation>
    </message>
    <message>
        <source>sent by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>enviado por</translation>
    </message>
    <message>
        <source>setting</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>templates</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>plantillas</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>antes</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>no</translation>
    </message>
    <message>
        <source>Such as a form&apos;s number</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>P. ej., n.º de formulario</translation>
    </message>
    <message>
        <source>the same eyes were erased under another ID</source>
        <extracomment>CaseKind.ERASED_EYES</extracomment>
        <translation>los mismos ojos se borraron con otro ID</translation>
    </message>
    <message>
        <source>a supervisor asked to look at this record</source>
        <extracomment>CaseKind.ASKED</extracomment>
        <translation>un supervisor pidió revisar esta ficha</translation>
    </message>
    <message>
        <source>Erase this record too if the person withdrew. Keep it if only a duplicate went.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Borre también esta ficha si la persona retiró su consentimiento. Consérvela si solo se borró un duplicado.</translation>
    </message>
    <message>
        <source>A supervisor opened this case, to split or correct the record.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Un supervisor abrió este caso para separar o corregir la ficha.</translation>
    </message>
    <message>
        <source>Recording began</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Comenzó la grabación</translation>
    </message>
    <message>
        <source>Camera settings and limits noted</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Ajustes de la cámara y límites anotados</translation>
    </message>
    <message>
        <source>Operator: {action}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Operador: {action}</translation>
    </message>
    <message>
        <source>Neither enrolling nor recognising</source>
        <extracomment>Milestone.IDLE</extracomment>
        <translation>Sin inscripción ni reconocimiento en curso</translation>
    </message>
    <message>
        <source>The enrolment was saved</source>
        <extracomment>Milestone.SAVED</extracomment>
        <translation>La inscripción se guardó</translation>
    </message>
    <message>
        <source>An eye was captured</source>
        <extracomment>Milestone.CAPTURED</extracomment>
        <translation>Se capturó un ojo</translation>
    </message>
    <message>
        <source>The enrolment form is open</source>
        <extracomment>Step.DETAILS</extracomment>
        <translation>El formulario de inscripción está abierto</translation>
    </message>
    <message>
        <source>Capturing to enrol</source>
        <extracomment>Step.CAPTURE</extracomment>
        <translation>Capturando para inscribir</translation>
    </message>
    <message>
        <source>The capture ran out of time</source>
        <extracomment>Step.TIMED_OUT</extracomment>
        <translation>Se agotó el tiempo de captura</translation>
    </message>
    <message>
        <source>The operator reviews the capture</source>
        <extracomment>Step.REVIEW</extracomment>
        <translation>El operador revisa la captura</translation>
    </message>
    <message>
        <source>The capture conflicts with a record</source>
        <extracomment>Step.CONFLICT</extracomment>
        <translation>La captura está en conflicto con una ficha</translation>
    </message>
    <message>
        <source>Capturing again to confirm</source>
        <extracomment>Step.CONFIRM</extracomment>
        <translation>Capturando de nuevo para confirmar</translation>
    </message>
    <message>
        <source>The enrolment was not confirmed</source>
        <extracomment>Step.NOT_CONFIRMED</extracomment>
        <translation>La inscripción no se confirmó</translation>
    </message>
    <message>
        <source>No eye in view</source>
        <extracomment>Outcome.NOBODY</extracomment>
        <translation>Ningún ojo a la vista</translation>
    </message>
    <message>
        <source>Looking for a match</source>
        <extracomment>Outcome.LOOKING</extracomment>
        <translation>Buscando una coincidencia</translation>
    </message>
    <message>
        <source>Matched, still being checked</source>
        <extracomment>Outcome.PENDING</extracomment>
        <translation>Coincidencia aún en comprobación</translation>
    </message>
    <message>
        <source>Recognised</source>
        <extracomment>Outcome.RECOGNISED</extracomment>
        <translation>Persona reconocida</translation>
    </message>
    <message>
        <source>Matched more than one person</source>
        <extracomment>Outcome.AMBIGUOUS</extracomment>
        <translation>Coincide con más de una persona</translation>
    </message>
    <message>
        <source>Matched a record that is held for review</source>
        <extracomment>Outcome.HELD</extracomment>
        <translation>Coincide con una ficha retenida para revisión</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <extracomment>Outcome.STRANGER</extracomment>
        <translation>Persona no reconocida</translation>
    </message>
    <message>
        <source>Could not tell who it was</source>
        <extracomment>Outcome.CANNOT_TELL</extracomment>
        <translation>No se pudo saber quién era</translation>
    </message>
    <message>
        <source>Refused as a fake</source>
        <extracomment>Outcome.SUSPECT</extracomment>
        <translation>Rechazado como falsificación</translation>
    </message>
    <message>
        <source>Nobody has the claimed ID</source>
        <extracomment>Outcome.UNKNOWN_ID</extracomment>
        <translation>Nadie tiene el ID declarado</translation>
    </message>
</context>
</TS>
