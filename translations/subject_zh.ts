<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Please wait.</source>
        <extracomment>wait.wav</extracomment>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>Look here.</source>
        <extracomment>look_here.wav</extracomment>
        <translation>请看这里。</translation>
    </message>
    <message>
        <source>Show your left eye.</source>
        <extracomment>left_eye.wav</extracomment>
        <translation>请将左眼对准镜头。</translation>
    </message>
    <message>
        <source>Show your right eye.</source>
        <extracomment>right_eye.wav</extracomment>
        <translation>请将右眼对准镜头。</translation>
    </message>
    <message>
        <source>Show your other eye.</source>
        <extracomment>other_eye.wav</extracomment>
        <translation>请换另一只眼睛。</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <extracomment>closer.wav</extracomment>
        <translation>请靠近一点。</translation>
    </message>
    <message>
        <source>Move back a little.</source>
        <extracomment>further.wav</extracomment>
        <translation>请后退一点。</translation>
    </message>
    <message>
        <source>Move slowly forwards and backwards.</source>
        <extracomment>find_focus.wav</extracomment>
        <translation>请慢慢前后移动。</translation>
    </message>
    <message>
        <source>Bring your eye into the ring.</source>
        <extracomment>centre.wav</extracomment>
        <translation>请将眼睛移到圆圈内。</translation>
    </message>
    <message>
        <source>Open your eyes wide.</source>
        <extracomment>open_wide.wav</extracomment>
        <translation>请睁大眼睛。</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>hold_still.wav</extracomment>
        <translation>请保持不动。</translation>
    </message>
    <message>
        <source>Please blink.</source>
        <extracomment>blink.wav</extracomment>
        <translation>请眨眼。</translation>
    </message>
    <message>
        <source>Take off your glasses.</source>
        <extracomment>glasses_off.wav</extracomment>
        <translation>请摘下眼镜。</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>look_left.wav</extracomment>
        <translation>请向左看。</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>look_right.wav</extracomment>
        <translation>请向右看。</translation>
    </message>
    <message>
        <source>Move away from the camera.</source>
        <extracomment>step_away.wav</extracomment>
        <translation>请离开镜头。</translation>
    </message>
    <message>
        <source>Keep looking, and move your head slowly.</source>
        <extracomment>move_about.wav</extracomment>
        <translation>请继续注视，并慢慢移动头部。</translation>
    </message>
    <message>
        <source>Please speak to the operator.</source>
        <extracomment>see_operator.wav</extracomment>
        <translation>请联系工作人员。</translation>
    </message>
    <message>
        <source>Done. Thank you.</source>
        <extracomment>done.wav</extracomment>
        <translation>已完成，谢谢。</translation>
    </message>
</context>
</TS>
