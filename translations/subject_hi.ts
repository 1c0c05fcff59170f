<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Please wait.</source>
        <extracomment>wait.wav</extracomment>
        <translation>कृपया प्रतीक्षा करें।</translation>
    </message>
    <message>
        <source>Look here.</source>
        <extracomment>look_here.wav</extracomment>
        <translation>यहाँ देखें।</translation>
    </message>
    <message>
        <source>Show your left eye.</source>
        <extracomment>left_eye.wav</extracomment>
        <translation>अपनी बाईं आँख दिखाएँ।</translation>
    </message>
    <message>
        <source>Show your right eye.</source>
        <extracomment>right_eye.wav</extracomment>
        <translation>अपनी दाईं आँख दिखाएँ।</translation>
    </message>
    <message>
        <source>Show your other eye.</source>
        <extracomment>other_eye.wav</extracomment>
        <translation>अपनी दूसरी आँख दिखाएँ।</translation>
    </message>
    <message>
        <source>Come closer.</source>
        <extracomment>closer.wav</extracomment>
        <translation>थोड़ा पास आएँ।</translation>
    </message>
    <message>
        <source>Move back a little.</source>
        <extracomment>further.wav</extracomment>
        <translation>थोड़ा पीछे हटें।</translation>
    </message>
    <message>
        <source>Move slowly forwards and backwards.</source>
        <extracomment>find_focus.wav</extracomment>
        <translation>धीरे-धीरे आगे और पीछे हों।</translation>
    </message>
    <message>
        <source>Bring your eye into the ring.</source>
        <extracomment>centre.wav</extracomment>
        <translation>अपनी आँख को गोले के अंदर लाएँ।</translation>
    </message>
    <message>
        <source>Open your eyes wide.</source>
        <extracomment>open_wide.wav</extracomment>
        <translation>आँखें पूरी खोलें।</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>hold_still.wav</extracomment>
        <translation>हिलें नहीं।</translation>
    </message>
    <message>
        <source>Please blink.</source>
        <extracomment>blink.wav</extracomment>
        <translation>कृपया पलकें झपकाएँ।</translation>
    </message>
    <message>
        <source>Take off your glasses.</source>
        <extracomment>glasses_off.wav</extracomment>
        <translation>अपना चश्मा उतारें।</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>look_left.wav</extracomment>
        <translation>अपनी बाईं ओर देखें।</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>look_right.wav</extracomment>
        <translation>अपनी दाईं ओर देखें।</translation>
    </message>
    <message>
        <source>Move away from the camera.</source>
        <extracomment>step_away.wav</extracomment>
        <translation>कैमरे के सामने से हट जाएँ।</translation>
    </message>
    <message>
        <source>Keep looking, and move your head slowly.</source>
        <extracomment>move_about.wav</extracomment>
        <translation>देखते रहें और सिर धीरे-धीरे हिलाएँ।</translation>
    </message>
    <message>
        <source>Please speak to the operator.</source>
        <extracomment>see_operator.wav</extracomment>
        <translation>कृपया ऑपरेटर से बात करें।</translation>
    </message>
    <message>
        <source>Done. Thank you.</source>
        <extracomment>done.wav</extracomment>
        <translation>हो गया। धन्यवाद।</translation>
    </message>
</context>
</TS>
