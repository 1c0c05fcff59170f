<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Please wait.</source>
        <extracomment>wait.wav</extracomment>
        <translation>Tafadhali subiri.</translation>
    </message>
    <message>
        <source>Look here.</source>
        <extracomment>look_here.wav</extracomment>
        <translation>Angalia hapa.</translation>
    </message>
    <message>
        <source>Show your left eye.</source>
        <extracomment>left_eye.wav</extracomment>
        <translation>Onyesha jicho lako la kushoto.</translation>
    </message>
    <message>
        <source>Show your right eye.</source>
        <extracomment>right_eye.wav</extracomment>
        <translation>Onyesha jicho lako la kulia.</translation>
    </message>
    <message>
        <source>Show your other eye.</source>
        <extracomment>other_eye.wav</extracomment>
        <translation>Onyesha jicho lako lingine.</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <extracomment>closer.wav</extracomment>
        <translation>Sogea karibu.</translation>
    </message>
    <message>
        <source>Move back a little.</source>
        <extracomment>further.wav</extracomment>
        <translation>Rudi nyuma kidogo.</translation>
    </message>
    <message>
        <source>Move slowly forwards and backwards.</source>
        <extracomment>find_focus.wav</extracomment>
        <translation>Sogea mbele na nyuma polepole.</translation>
    </message>
    <message>
        <source>Bring your eye into the ring.</source>
        <extracomment>centre.wav</extracomment>
        <translation>Weka jicho lako ndani ya duara.</translation>
    </message>
    <message>
        <source>Open your eyes wide.</source>
        <extracomment>open_wide.wav</extracomment>
        <translation>Fungua macho kabisa.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>hold_still.wav</extracomment>
        <translation>Tulia, usisogee.</translation>
    </message>
    <message>
        <source>Please blink.</source>
        <extracomment>blink.wav</extracomment>
        <translation>Tafadhali pepesa macho.</translation>
    </message>
    <message>
        <source>Take off your glasses.</source>
        <extracomment>glasses_off.wav</extracomment>
        <translation>Vua miwani yako.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>look_left.wav</extracomment>
        <translation>Angalia kushoto kwako.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>look_right.wav</extracomment>
        <translation>Angalia kulia kwako.</translation>
    </message>
    <message>
        <source>Move away from the camera.</source>
        <extracomment>step_away.wav</extracomment>
        <translation>Ondoka mbele ya kamera.</translation>
    </message>
    <message>
        <source>Keep looking, and move your head slowly.</source>
        <extracomment>move_about.wav</extracomment>
        <translation>Endelea kuangalia, na usogeze kichwa polepole.</translation>
    </message>
    <message>
        <source>Please speak to the operator.</source>
        <extracomment>see_operator.wav</extracomment>
        <translation>Tafadhali zungumza na mhudumu.</translation>
    </message>
    <message>
        <source>Done. Thank you.</source>
        <extracomment>done.wav</extracomment>
        <translation>Tumemaliza. Asante.</translation>
    </message>
</context>
</TS>
