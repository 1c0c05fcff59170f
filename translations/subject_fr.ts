<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Please wait.</source>
        <extracomment>wait.wav</extracomment>
        <translation>Veuillez patienter.</translation>
    </message>
    <message>
        <source>Look here.</source>
        <extracomment>look_here.wav</extracomment>
        <translation>Regardez ici.</translation>
    </message>
    <message>
        <source>Show your left eye.</source>
        <extracomment>left_eye.wav</extracomment>
        <translation>Montrez votre œil gauche.</translation>
    </message>
    <message>
        <source>Show your right eye.</source>
        <extracomment>right_eye.wav</extracomment>
        <translation>Montrez votre œil droit.</translation>
    </message>
    <message>
        <source>Show your other eye.</source>
        <extracomment>other_eye.wav</extracomment>
        <translation>Montrez votre autre œil.</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <extracomment>closer.wav</extracomment>
        <translation>Approchez-vous.</translation>
    </message>
    <message>
        <source>Move back a little.</source>
        <extracomment>further.wav</extracomment>
        <translation>Reculez un peu.</translation>
    </message>
    <message>
        <source>Move slowly forwards and backwards.</source>
        <extracomment>find_focus.wav</extracomment>
        <translation>Avancez et reculez lentement.</translation>
    </message>
    <message>
        <source>Bring your eye into the ring.</source>
        <extracomment>centre.wav</extracomment>
        <translation>Placez votre œil dans le cercle.</translation>
    </message>
    <message>
        <source>Open your eyes wide.</source>
        <extracomment>open_wide.wav</extracomment>
        <translation>Ouvrez grand les yeux.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>hold_still.wav</extracomment>
        <translation>Ne bougez plus.</translation>
    </message>
    <message>
        <source>Please blink.</source>
        <extracomment>blink.wav</extracomment>
        <translation>Clignez des yeux.</translation>
    </message>
    <message>
        <source>Take off your glasses.</source>
        <extracomment>glasses_off.wav</extracomment>
        <translation>Retirez vos lunettes.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>look_left.wav</extracomment>
        <translation>Regardez à votre gauche.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>look_right.wav</extracomment>
        <translation>Regardez à votre droite.</translation>
    </message>
    <message>
        <source>Move away from the camera.</source>
        <extracomment>step_away.wav</extracomment>
        <translation>Éloignez-vous de la caméra.</translation>
    </message>
    <message>
        <source>Keep looking, and move your head slowly.</source>
        <extracomment>move_about.wav</extracomment>
        <translation>Continuez à regarder et bougez lentement la tête.</translation>
    </message>
    <message>
        <source>Please speak to the operator.</source>
        <extracomment>see_operator.wav</extracomment>
        <translation>Veuillez vous adresser à l’opérateur.</translation>
    </message>
    <message>
        <source>Done. Thank you.</source>
        <extracomment>done.wav</extracomment>
        <translation>C’est terminé. Merci.</translation>
    </message>
</context>
</TS>
