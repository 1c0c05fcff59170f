<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Clean the camera. The same marks show in every picture.</source>
        <extracomment>Upkeep.CLEAN_CAMERA</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such camera. Plug it in, or choose another.</source>
        <extracomment>Fault.MISSING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera was unplugged. Capture resumes when it is back.</source>
        <extracomment>Fault.UNPLUGGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using the camera. Close that program.</source>
        <extracomment>Fault.BUSY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No permission to use the camera. On Linux, join the &apos;video&apos; group and log in again.</source>
        <extracomment>Fault.FORBIDDEN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>macOS has not allowed camera access. Allow it in System Settings, Privacy &amp; Security, Camera.</source>
        <extracomment>Fault.DENIED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The USB bus is full. Use a port on another bus, or choose a smaller mode.</source>
        <extracomment>Fault.BUS_FULL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s pictures are in a format or size that cannot be read.</source>
        <extracomment>Fault.UNREADABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera has stopped sending pictures. Check its cable or trigger.</source>
        <extracomment>Fault.STALLED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera keeps sending the same picture. Replug it if this lasts.</source>
        <extracomment>Fault.FROZEN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is dark. Check that the infrared illuminator is on and the lens is uncovered.</source>
        <extracomment>Fault.DARK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The illuminator is flashing, so only the lit frames are used.</source>
        <extracomment>Fault.STROBING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <extracomment>Fault.ENDED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera refused the user name or password. Enter its address again.</source>
        <extracomment>Fault.WRONG_PASSWORD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret part of the address is not in the system keyring. Enter the address again.</source>
        <extracomment>Fault.NO_PASSWORD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video comes from this address. Look up the stream&apos;s path in the camera&apos;s manual.</source>
        <extracomment>Fault.NOT_A_STREAM</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture arrives whole. Check the cable, or lower the camera&apos;s frame rate.</source>
        <extracomment>Fault.LOSING_PACKETS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner is not ready. Check it in its maker&apos;s program.</source>
        <extracomment>Fault.NOT_READY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner is not registered for enrolment. Ask its supplier to register it.</source>
        <extracomment>Fault.NOT_REGISTERED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s answer does not carry its signature, and was refused.</source>
        <extracomment>Fault.BAD_SIGNATURE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is out of date. Check this computer&apos;s clock, or have it renewed.</source>
        <extracomment>Fault.EXPIRED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is not from a trusted issuer.</source>
        <extracomment>Fault.UNTRUSTED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s pictures do not match their hashes, and were refused.</source>
        <extracomment>Fault.BROKEN_CHAIN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s answer belongs to another capture, and was refused.</source>
        <extracomment>Fault.WRONG_TRANSACTION</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scanner&apos;s answer names the wrong eye, and was refused.</source>
        <extracomment>Fault.WRONG_EYE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>Refusal.BAD_LABEL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no subject ID</source>
        <extracomment>Refusal.NO_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject!r} is what a spreadsheet writes in place of an ID; correct it at the source</source>
        <extracomment>Refusal.MANGLED_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ID {subject!r} holds a character that cannot be seen; type it again</source>
        <extracomment>Refusal.HIDDEN_IN_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ID has {count:,} rows, which is over the limit of {limit:,}</source>
        <extracomment>Refusal.TOO_MANY_ROWS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no consent: it is recorded as {answer!r}</source>
        <extracomment>Refusal.CONSENT_REFUSED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no consent: {answer!r} is not a plain yes</source>
        <extracomment>Refusal.CONSENT_UNCLEAR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no consent: a cell of the consent column is empty</source>
        <extracomment>Refusal.CONSENT_BLANK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no consent: {image} is also listed under {other}, without a yes</source>
        <extracomment>Refusal.CONSENT_CONTESTED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record the person&apos;s consent first</source>
        <extracomment>Refusal.CONSENT_NEEDED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} was erased on {date}, and comes back only with new consent</source>
        <extracomment>Refusal.ERASED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ID {subject} is taken; choose another, or re-enrol that person from the gallery</source>
        <extracomment>Refusal.ID_TAKEN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject}</source>
        <extracomment>Refusal.NOT_ENROLLED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ID belongs to {stored}, not {name}</source>
        <extracomment>Refusal.NAME_DIFFERS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ID is listed under two names, {name} and {other}</source>
        <extracomment>Refusal.TWO_NAMES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} is labelled as a {side} eye</source>
        <extracomment>Refusal.WRONG_SIDE_IN_RECORD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye)</source>
        <extracomment>Refusal.DUPLICATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell whether this is {other} ({side} eye): {cause}</source>
        <extracomment>Refusal.IN_DOUBT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye), from a mirrored or turned picture; check the camera&apos;s mounting</source>
        <extracomment>Refusal.REMOUNTED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} does not match the {side} eye already enrolled for this subject</source>
        <extracomment>Refusal.MISMATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} is already enrolled as this subject&apos;s {side} eye</source>
        <extracomment>Refusal.OTHER_SIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} and {other} show the same eye, but are given as left and right</source>
        <extracomment>Refusal.BOTH_SIDES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} and {other} do not match, but are both given as the {side} eye</source>
        <extracomment>Refusal.DIFFERENT_EYES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{image} and {other} do not match, and no side tells them apart</source>
        <extracomment>Refusal.NO_SIDES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this would give the subject more than two eyes</source>
        <extracomment>Refusal.THIRD_EYE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} is already enrolled, and no image here matches their stored eye</source>
        <extracomment>Refusal.UNPROVEN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the images can be stored</source>
        <extracomment>Refusal.NO_IMAGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it {cause}</source>
        <extracomment>Refusal.LOOKS_FAKE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{advice}</source>
        <extracomment>Refusal.POOR_IMAGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this eye already has the limit of {limit} images</source>
        <extracomment>Refusal.TOO_MANY_IMAGES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this image was already stored</source>
        <extracomment>Refusal.ALREADY_STORED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given verbally</source>
        <extracomment>ConsentMethod.VERBAL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given on a signed form</source>
        <extracomment>ConsentMethod.SIGNED_FORM</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given by a guardian</source>
        <extracomment>ConsentMethod.GUARDIAN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given in a list</source>
        <extracomment>ConsentMethod.LIST</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given</source>
        <extracomment>ConsentMethod.OTHER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolled</source>
        <extracomment>Action.ENROL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolled again</source>
        <extracomment>Action.RE_ENROL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refreshed</source>
        <extracomment>Action.REFRESH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye marked missing</source>
        <extracomment>Action.MISSING_EYE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>templates loaded</source>
        <extracomment>Action.BULK_LOAD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consent recorded</source>
        <extracomment>Action.CONSENT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consented anew after erasure</source>
        <extracomment>Action.CONSENTED_ANEW</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renamed</source>
        <extracomment>Action.RENAME</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check overridden</source>
        <extracomment>Action.OVERRIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second enrolment cancelled</source>
        <extracomment>Action.DUPLICATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-enrolment cancelled</source>
        <extracomment>Action.MISMATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verified</source>
        <extracomment>Action.VERIFY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searched for</source>
        <extracomment>Action.IDENTIFY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erased</source>
        <extracomment>CaseDecision.ERASE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erasure not finished</source>
        <extracomment>Action.ERASE_UNFINISHED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images written out</source>
        <extracomment>Action.EXPORT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backed up</source>
        <extracomment>Action.BACKUP</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restored</source>
        <extracomment>Action.RESTORE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passphrase changed</source>
        <extracomment>Action.PASSPHRASE_CHANGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-encoded</source>
        <extracomment>Action.RE_ENCODE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording started</source>
        <extracomment>Action.RECORDING_STARTED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording stopped</source>
        <extracomment>Action.RECORDING_STOPPED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording deleted</source>
        <extracomment>Action.RECORDING_DELETED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording copied</source>
        <extracomment>Action.RECORDING_COPIED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>match</source>
        <extracomment>SearchOutcome.MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no match</source>
        <extracomment>SearchOutcome.NO_MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell</source>
        <extracomment>SearchOutcome.CANNOT_TELL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches different people</source>
        <extracomment>SearchOutcome.AMBIGUOUS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused as a fake</source>
        <extracomment>SearchOutcome.REFUSED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recordings in {folder} are not there any more; put the folder back or, if they were deleted, say so with &apos;gallery recordings delete --missing&apos;</source>
        <extracomment>RecordingTrouble.MISSING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recordings in {folder} open with this passphrase, but no gallery has that name; if they are this gallery&apos;s, move them into {own}, and otherwise move the folder away</source>
        <extracomment>RecordingTrouble.UNCLAIMED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}; delete it with &apos;gallery recordings delete {name}&apos; or, if it is another gallery&apos;s, move it away</source>
        <extracomment>RecordingTrouble.UNREADABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>gui/language.py</extracomment>
        <translation>اليسرى</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>gui/language.py</extracomment>
        <translation>اليمنى</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>gui/language.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera. Plug one in, or choose a source under Setup.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIVE</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REPLAY: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STILLS: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCANNER</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera picture</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STILL</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look into the scanner.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the camera…</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>Term.DISTANCE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lids</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated person</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glasses</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person {number} (enrolled)</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person {number}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الشخص {number}</translation>
    </message>
    <message>
        <source>A real eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A print</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A screen</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A textured lens</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable: {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>العين اليسرى</translation>
    </message>
    <message>
        <source>Right eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>العين اليمنى</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stills</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>التركيز</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>Breakdown.CAMERA</extracomment>
        <translation>الكاميرا</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>الدوران</translation>
    </message>
    <message>
        <source>The camera gives a mirror image</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows two eyes, in the opposite order</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meter exposure on the eye</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: the most iris</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cameras…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test this camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>A scanner, or a network, industrial or Pi camera…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video or recording…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of images…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver gives {mode}.</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a video</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a folder of images</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{angle}° clockwise</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not turned</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None chosen</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera found</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network camera (HTTP or RTSP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream&apos;s address is in the camera&apos;s manual, and starts with http:// or rtsp://. The password is kept in the system keyring, never in the settings.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certified scanner (MOSIP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the port empty to look for the scanner on this computer.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Industrial camera (GenICam)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the ID empty to take the first camera that answers.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raspberry Pi camera module</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the number empty for the first module.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cameras, one for each eye</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right,left</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each one&apos;s number or ID, as in 0,2.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a camera</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report holds no picture and no template, so it is safe to send.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report…</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {number} of {count}. The test takes at most a minute.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Setup</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{mark} {check}: {grade}</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Saved {name}.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave a hand in front of the camera that you mean. You can change it later under Setup.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too coarse: probably for face login.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{size}, {rate:g} frames a second</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which camera looks at the eye?</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>استخدام {camera}</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual language of subjects</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide distance with tones</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak the prompts</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>نطق التعليمات</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beep on capture</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The person at the camera</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo keeps no settings, and speaks the language that it was started in.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start irisdesk again to change the language.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that holds a folder for each language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings in {folder} come before the system&apos;s voice.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s voice speaks, unless you have recordings named as in sw/closer.wav.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Usual language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded prompts…</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in a million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in 100 million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in 10 billion</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in 10,000 (lax)</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the matcher handles well</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict ISO/IEC 29794-6</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MOSIP registration</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any sign of life</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look left and right on request</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil answers the screen&apos;s light</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}, minimum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}, maximum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False match rate</source>
        <extracomment>Term.FMR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Liveness</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality profile</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} ({unit})</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False matches</source>
        <extracomment>Term.FALSE_MATCHES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the defaults</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>استعادة القيم الافتراضية</translation>
    </message>
    <message>
        <source>Your account may not change these.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is accepted</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>من يُقبل</translation>
    </message>
    <message>
        <source>The default is {value}.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● marks what differs from the default. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>تشير ● إلى ما يختلف عن القيمة الافتراضية. يُسجَّل كل تغيير.</translation>
    </message>
    <message>
        <source>These are the defaults. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the last volunteer</source>
        <extracomment>gui/shell/volunteer.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>irisdesk demo: the gallery is thrown away on closing</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enrolment in progress is not saved. Close anyway?</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognise</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Recording</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>In this window</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>في هذه النافذة</translation>
    </message>
    <message>
        <source>On a second screen</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>على شاشة ثانية</translation>
    </message>
    <message>
        <source>Subject&apos;s display</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>شاشة الشخص</translation>
    </message>
    <message>
        <source>Subject&apos;s language</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this person only. The next one starts in the language chosen under Setup.</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} px</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value}°</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} bits</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}, in {unit}; higher is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}, in {unit}; lower is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}, in {unit}; the middle is best</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>good</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acceptable</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marginal</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too small</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs {minimum:g} to {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>المطلوب من {minimum:g} إلى {maximum:g}</translation>
    </message>
    <message>
        <source>needs ≥ {minimum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>المطلوب {minimum:g} فأكثر</translation>
    </message>
    <message>
        <source>needs ≤ {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>المطلوب {maximum:g} فأقل</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <extracomment>gui/widgets/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file&apos;s passphrase; empty for the gallery&apos;s:</source>
        <extracomment>gui/widgets/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blink, please.</source>
        <extracomment>Prompt.BLINK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the camera.</source>
        <extracomment>Prompt.LOOK_AHEAD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>Prompt.LOOK_LEFT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>Prompt.LOOK_RIGHT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold still while the screen brightens.</source>
        <extracomment>Prompt.WATCH_THE_SCREEN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blinked</source>
        <extracomment>Sign.BLINK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gaze moved against the lids</source>
        <extracomment>Sign.GAZE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pupil changed size</source>
        <extracomment>Sign.PUPIL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glints moved over the iris</source>
        <extracomment>Sign.GLINTS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered the challenge</source>
        <extracomment>Sign.CHALLENGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks like a print, a screen, a textured lens or an artificial eye</source>
        <extracomment>Sign.LOOKS_FAKE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern stayed put as the pupil moved, as a textured lens does</source>
        <extracomment>Sign.LENS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a still, judged on the image alone</source>
        <extracomment>Sign.JUDGED_ALONE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good image.</source>
        <extracomment>Advice.GOOD</extracomment>
        <translation>صورة جيدة.</translation>
    </message>
    <message>
        <source>No iris found. Look into the camera with the eye open.</source>
        <extracomment>Advice.NO_IRIS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too dark. Add light or raise the exposure.</source>
        <extracomment>Advice.TOO_DARK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too bright. Lower the exposure.</source>
        <extracomment>Advice.TOO_BRIGHT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move closer.</source>
        <extracomment>Advice.CLOSER</extracomment>
        <translation>اقترب أكثر.</translation>
    </message>
    <message>
        <source>Move further back.</source>
        <extracomment>Advice.FURTHER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre the eye in the picture.</source>
        <extracomment>Advice.CENTRE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take glasses off, or tilt them away from the glare.</source>
        <extracomment>Advice.GLASSES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the eye wider.</source>
        <extracomment>Advice.OPEN_WIDER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>Advice.HOLD_STILL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of focus. Move slowly closer or further back.</source>
        <extracomment>Advice.BLURRED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use near-infrared light.</source>
        <extracomment>Advice.NEEDS_INFRARED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge has too little contrast. Light the eye more evenly.</source>
        <extracomment>Advice.SOFT_LIMBUS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is very small. Dim the room.</source>
        <extracomment>Advice.PUPIL_SMALL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is very wide. Brighten the room.</source>
        <extracomment>Advice.PUPIL_WIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre. Look at the camera, with the eye wide open.</source>
        <extracomment>Advice.PUPIL_ODD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Move the light further from the lens.</source>
        <extracomment>Advice.BRIGHT_PUPIL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is half its true height, like one field of interlaced video. Use whole frames.</source>
        <extracomment>Advice.SQUASHED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few grey levels. Adjust the exposure.</source>
        <extracomment>Advice.FEW_GREYS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little iris detail shows. Open the eye wide, and check the focus.</source>
        <extracomment>Advice.LITTLE_DETAIL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was compared</source>
        <extracomment>Cause.NO_IRIS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too little of the iris shows in both images</source>
        <extracomment>Cause.TOO_FEW_BITS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images agree only where a patterned contact lens would lie</source>
        <extracomment>Cause.LENS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images agree only as dirt or another pattern fixed to the camera would</source>
        <extracomment>Cause.CAMERA</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Command.ACCEPT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture again</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this eye missing</source>
        <extracomment>Command.MARK_MISSING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <extracomment>Command.OVERRULE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the first eye</source>
        <extracomment>Command.RECAPTURE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <extracomment>Command.SWAP</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liveness overridden</source>
        <extracomment>Command.OVERRIDE_LIVENESS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no workflow running</source>
        <extracomment>Milestone.IDLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: saved</source>
        <extracomment>Milestone.SAVED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>captured</source>
        <extracomment>Milestone.CAPTURED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That eye is already captured. Show the other eye.</source>
        <extracomment>PassedOver.OTHER_EYE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That picture has been used. A new one is needed.</source>
        <extracomment>PassedOver.SAME_PICTURE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>PassedOver.FAKE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign of life was seen. Ask for a blink.</source>
        <extracomment>PassedOver.NOT_LIVE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scanner cannot run a liveness challenge. Turn the challenge off under Setup.</source>
        <extracomment>PassedOver.NO_CHALLENGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera sent no pictures.</source>
        <extracomment>PassedOver.NO_PICTURES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: details</source>
        <extracomment>Step.DETAILS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: capture</source>
        <extracomment>Step.CAPTURE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: timed out</source>
        <extracomment>Step.TIMED_OUT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: review</source>
        <extracomment>Step.REVIEW</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: conflict</source>
        <extracomment>Step.CONFLICT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: confirm</source>
        <extracomment>Step.CONFIRM</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment: not confirmed</source>
        <extracomment>Step.NOT_CONFIRMED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} is enrolled.</source>
        <extracomment>Notice.SAVED</extracomment>
        <translation>تم تسجيل {subject}.</translation>
    </message>
    <message>
        <source>Not saved: {cause}</source>
        <extracomment>Notice.NOT_SAVED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new capture was not recognised as this person.</source>
        <extracomment>Notice.NOT_RECOGNISED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nobody was enrolled.</source>
        <extracomment>Notice.CANCELLED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its shape, this is the {side} eye. If so, swap left and right.</source>
        <extracomment>Notice.LOOKS_SWAPPED</extracomment>
        <translation>يدل شكلها على أنها العين {side}. إن صح ذلك فبدّل بين اليسرى واليمنى.</translation>
    </message>
    <message>
        <source>By their shape, left and right are the wrong way round. If so, swap them.</source>
        <extracomment>Notice.BOTH_LOOK_SWAPPED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture looks upside down. Check the camera&apos;s rotation under Setup.</source>
        <extracomment>Notice.LOOKS_UPSIDE_DOWN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled, since {subject} was erased.</source>
        <extracomment>Notice.ERASED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris size</source>
        <extracomment>Check.IRIS_SIZE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>Check.SHARPNESS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrared light</source>
        <extracomment>Check.INFRARED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usable pictures</source>
        <extracomment>Check.USABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <extracomment>Check.FRAME_RATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright and unmirrored</source>
        <extracomment>Check.ORIENTATION</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean window</source>
        <extracomment>Check.CLEAN_WINDOW</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two captures of one eye</source>
        <extracomment>Check.MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>Grade.FAILED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>Grade.NOT_KNOWN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No iris was seen.</source>
        <extracomment>Remark.NO_IRIS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across.</source>
        <extracomment>Remark.LARGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across, and should be {wanted_px}. Move closer, or use a larger mode.</source>
        <extracomment>Remark.SMALL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100.</source>
        <extracomment>Remark.SHARP</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100, and should reach {wanted}. Adjust the lens or the distance.</source>
        <extracomment>Remark.SOFT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris looks as it does in infrared. A pale iris does so in any light.</source>
        <extracomment>Remark.LIKE_INFRARED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is dark, as in visible light or through haze. Use near-infrared light.</source>
        <extracomment>Remark.DARK_IRIS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has colours, so visible light reaches it. Dark irises may show little.</source>
        <extracomment>Remark.IN_COLOUR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best frames meet the station&apos;s limits.</source>
        <extracomment>Remark.USABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame met the station&apos;s limits. {advice}</source>
        <extracomment>Remark.UNUSABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rate} frames a second.</source>
        <extracomment>Remark.FLUID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {rate} frames a second. Add light, or use a smaller or an MJPG mode.</source>
        <extracomment>Remark.SLOW</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source gave no video to time.</source>
        <extracomment>Remark.NO_VIDEO</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye has the shape of an upright right eye.</source>
        <extracomment>Remark.UPRIGHT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a left eye. If you showed your right, change the setting for a mirror image.</source>
        <extracomment>Remark.MIRRORED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye is upside down or on its side. Change the rotation, and test again.</source>
        <extracomment>Remark.TURNED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye is upright. To rule out a mirror image, hold up some writing.</source>
        <extracomment>Remark.SIDE_UNCLEAR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye&apos;s shape did not tell. Hold up some writing, and see that it reads normally.</source>
        <extracomment>Remark.SHAPE_UNCLEAR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No marks stay in place as the eye moves.</source>
        <extracomment>Remark.CLEAN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same marks show wherever the eye is. Clean the camera.</source>
        <extracomment>Remark.MARKED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye did not move enough to tell marks on the camera from skin.</source>
        <extracomment>Remark.TOO_STILL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They match at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.CLOSE_MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They only just match, at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.BARE_MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They do not match: distance {distance}, against a threshold of {threshold}.</source>
        <extracomment>Remark.NO_MATCH</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer, since {cause}.</source>
        <extracomment>Remark.CANNOT_TELL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye was not seen twice.</source>
        <extracomment>Remark.ONE_CAPTURE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye never left the picture, so distance {distance} is not of two captures.</source>
        <extracomment>Remark.NEVER_LEFT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look into the camera with your right eye, and hold still.</source>
        <extracomment>GuideStep.FIRST</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right out of the picture.</source>
        <extracomment>GuideStep.AWAY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come back, and show your right eye again.</source>
        <extracomment>GuideStep.SECOND</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep looking, and move slowly about: left, right, up, down, nearer and further.</source>
        <extracomment>GuideStep.MOVE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is over.</source>
        <extracomment>GuideStep.DONE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This camera is fit for iris capture.</source>
        <extracomment>Fitness.FIT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This camera can be used, but only just.</source>
        <extracomment>Fitness.MARGINAL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This camera is not fit as it is set up.</source>
        <extracomment>Fitness.UNFIT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test saw too little to judge this camera.</source>
        <extracomment>Fitness.NOT_KNOWN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: nobody</source>
        <extracomment>Outcome.NOBODY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: looking</source>
        <extracomment>Outcome.LOOKING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: pending</source>
        <extracomment>Outcome.PENDING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: recognised</source>
        <extracomment>Outcome.RECOGNISED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: matches different people</source>
        <extracomment>Outcome.AMBIGUOUS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: stranger</source>
        <extracomment>Outcome.STRANGER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: cannot tell</source>
        <extracomment>Outcome.CANNOT_TELL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: suspect</source>
        <extracomment>Outcome.SUSPECT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recognition: nobody has the claimed ID</source>
        <extracomment>Outcome.UNKNOWN_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound cannot be played. Check the speakers, and on Linux that alsa-utils is installed.</source>
        <extracomment>SoundTrouble.NO_PLAYER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system has no voice for “{language}”. Install one, or add recordings under Setup.</source>
        <extracomment>SoundTrouble.NO_VOICE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded prompt cannot be played: {cause}</source>
        <extracomment>SoundTrouble.BAD_RECORDING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>a quality measure</extracomment>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>of 100</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris brightness</source>
        <extracomment>a quality measure</extracomment>
        <translation>سطوع القزحية</translation>
    </message>
    <message>
        <source>grey level</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris diameter</source>
        <extracomment>a quality measure</extracomment>
        <translation>قطر القزحية</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limbus in frame</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaze off axis</source>
        <extracomment>a quality measure</extracomment>
        <translation>انحراف النظر</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glare on the iris</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion blur</source>
        <extracomment>a quality measure</extracomment>
        <translation>ضبابية الحركة</translation>
    </message>
    <message>
        <source>% of diameter</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usable iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>القزحية الصالحة</translation>
    </message>
    <message>
        <source>Iris-pupil contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil dilation</source>
        <extracomment>a quality measure</extracomment>
        <translation>اتساع الحدقة</translation>
    </message>
    <message>
        <source>Iris-sclera contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concentricity</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil circularity</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey levels used</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ISO sharpness</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given verbally</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given on a signed form</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given by a guardian</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both can be shown</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both eyes are missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new eyes replace the stored ones. Nothing changes until they are saved.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <extracomment>Breakdown.OPERATOR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject ID</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How consent was given</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on the consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, such as a form&apos;s number</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They agree to have their irises stored</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were erased, and consent anew</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start capture</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the person&apos;s ID.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why the eye is missing.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for their consent, and tick it (Alt+C).</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick that they consent anew.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel this enrolment, and discard what has been captured?</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept this picture, or capture again.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best picture, which is poor.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s left</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrolled: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just captured</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already enrolled</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish or cancel the enrolment in progress first.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reason to go on</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ISO/IEC 29794-6 limit is met.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No image to show</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is poor, or missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this eye is missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short of the stricter ISO/IEC 29794-6 limits:</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye lost, or artificial</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandage or patch</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injury or disease hides the iris</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declines to show this eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready for the next person.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No good picture of the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No good picture of the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more look with the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more look with the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}: {value}, needs {limit}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} ({name})</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording is on: what the camera sees is stored, even if the enrolment is cancelled.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This eye is not one of those stored for this person. Going on replaces the stored eyes.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>someone else</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be told whether this eye is that of {other}: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already enrolled?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture waits while you give a reason. Empty the box to go on capturing.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fresh picture must be recognised as this person. Saving follows by itself.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture is stored until the checks are passed.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This eye matches {other} once it is mirrored or turned, so check the camera&apos;s mounting under Setup. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This eye matches {other}. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance {distance}; up to {threshold} is a match.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show both eyes</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask them to look into the camera. Capture is automatic.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often: {cause}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both eyes captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enrolled yet</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best picture is on show. With a reason it can be accepted.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good enough to enrol.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The new eyes have replaced the earlier ones.</source>
        <extracomment>Notice.SAVED_AGAIN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The earlier {side} eye is kept.</source>
        <extracomment>Notice.SAVED_KEEPING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject} is not enrolled, since both eyes are missing. That is on record.</source>
        <extracomment>Notice.NO_EYES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>Breakdown.DAY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person under two IDs</source>
        <extracomment>Kind.DUPLICATE_SUBJECT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people under one ID</source>
        <extracomment>Kind.MIXED_IDENTITY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swapped eyes</source>
        <extracomment>Kind.SWAPPED_EYES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated files</source>
        <extracomment>Kind.DUPLICATE_FILE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible fakes</source>
        <extracomment>Kind.SUSPECT_PRESENTATION</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <extracomment>Kind.UNREADABLE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor images</source>
        <extracomment>Kind.POOR_QUALITY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same eye is filed under both IDs.</source>
        <extracomment>Ground.UNDER_BOTH_IDS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled left, but matches this subject&apos;s right eye.</source>
        <extracomment>Ground.LEFT_IS_RIGHT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled right, but matches this subject&apos;s left eye.</source>
        <extracomment>Ground.RIGHT_IS_LEFT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches {subject}, not the other images under its own ID.</source>
        <extracomment>Ground.MATCHES_ANOTHER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good image that matches none of the others under its ID.</source>
        <extracomment>Ground.MATCHES_NONE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the wrong way round throughout.</source>
        <extracomment>Ground.SHAPE_SWAPPED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the opposite way to the rest.</source>
        <extracomment>Ground.SHAPE_ODD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same pixels, {count} times.</source>
        <extracomment>Ground.SAME_PIXELS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>Ground.LOOKS_FAKE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{error}</source>
        <extracomment>Ground.CANNOT_BE_READ</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances grow with the lapse by more than dilation, focus and occlusion account for: this is ageing, unless something else changed between the visits.</source>
        <extracomment>Verdict.AGEING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances grow with the lapse, but dilation, focus or occlusion accounts for it: this is not ageing.</source>
        <extracomment>Verdict.EXPLAINED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are signs of a lapse effect, but these data cannot tell ageing from a change in conditions.</source>
        <extracomment>Verdict.INCONCLUSIVE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No growth of distance with the lapse was found.</source>
        <extracomment>Verdict.NO_EFFECT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than {fewest} subjects have both short and long lapses, which is too few to judge.</source>
        <extracomment>Verdict.TOO_FEW</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <extracomment>Rate.EER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNMR at an FMR of {rate}</source>
        <extracomment>Rate.FNMR_AT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FMR at the threshold</source>
        <extracomment>Rate.FMR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNMR at the threshold</source>
        <extracomment>Rate.FNMR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNMR among usable images</source>
        <extracomment>Rate.USABLE_FNMR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure to extract</source>
        <extracomment>Rate.FAILURE_TO_EXTRACT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure to acquire</source>
        <extracomment>Rate.FAILURE_TO_ACQUIRE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure to enrol</source>
        <extracomment>Rate.FAILURE_TO_ENROL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False rejections (FRR)</source>
        <extracomment>Rate.FRR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False acceptances (FAR)</source>
        <extracomment>Rate.FAR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identified at rank 1</source>
        <extracomment>Rate.RANK_1</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNIR at an FPIR of {rate}</source>
        <extracomment>Rate.FNIR_AT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPIR at the threshold</source>
        <extracomment>Rate.FPIR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNIR at the threshold</source>
        <extracomment>Rate.FNIR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>Term.THRESHOLD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Term.RATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of pairs</source>
        <extracomment>Term.SHARE_OF_PAIRS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same eye</source>
        <extracomment>Term.GENUINE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different eyes</source>
        <extracomment>Term.IMPOSTOR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False non-matches</source>
        <extracomment>Term.FALSE_NON_MATCHES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <extracomment>Term.FNMR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same eye, short</source>
        <extracomment>Term.GENUINE_SHORT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same eye, long</source>
        <extracomment>Term.GENUINE_LONG</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others, short</source>
        <extracomment>Term.IMPOSTOR_SHORT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others, long</source>
        <extracomment>Term.IMPOSTOR_LONG</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long less short lapse</source>
        <extracomment>Term.LONG_LESS_SHORT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <extracomment>Term.INTERVAL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>Term.CHANGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side unknown</source>
        <extracomment>gui/naming.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{subject}, image {number}</source>
        <extracomment>gui/naming.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} ({subject})</source>
        <extracomment>gui/naming.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst by this measure</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By operator, camera and day</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{group} {name}: {usable:,} of {images:,} usable, median score {score:.0f}. {fault}</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} more are in the saved report.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution of the measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit to try</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply to the station</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {limit}: {retakes:,} of {images:,} images to retake; {errors:,} of {pairs:,} pairs fail to match.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The station&apos;s limit for {measure} is now {limit}.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to audit. Images are checked for quality, fakes and label errors.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title}: {usable:,} of {images:,} images usable; findings: {findings:,}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With eye images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save report…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen image</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image that it is held against</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gallery</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest or recording…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report in</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The station&apos;s limits have changed since. Audit again to judge by them.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit a folder</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit a file</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a manifest, or a folder with a folder for each subject, then press Evaluate.
With none chosen, it uses the images in this gallery.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a manifest with a date or a session column, then press Study ageing.
With none chosen, the study uses this gallery&apos;s match history.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst pairs</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gallery}: images from one sitting match more easily</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifests ({patterns})</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} +{more}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{title}: {chosen}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images to evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest or a folder; empty for this gallery</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo&apos;s simulated people</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method shown</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated eyes, which say nothing about real error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoder</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segmenter</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder with a folder for each subject</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a manifest</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting errors</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second against first: {changes} · Roll {roll:+.0f}°</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the images shows no iris.</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure} {change:+.1f}</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a line to try another threshold. The station keeps its own. Click a plot for the worst pairs.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{images} enrolled: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors by threshold</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detection error trade-off</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {threshold:.3f}: false matches {false_matches:,} of {impostors:,}, false non-matches {misses:,} of {genuine:,}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of pair</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such pairs</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances by lapse</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in false non-matches</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subject</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusual</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in distance, as seen: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowing for conditions: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same eye, furthest apart</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different eyes, closest together</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subjects who drift most</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lapse of more than {days:g} days is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lapse between two sessions is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pictures are kept</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decidability (d&apos;)</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings ({patterns})</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a person</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure on the timeline</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the camera</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ refused frame    ▼ event</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames: {count:,}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording holds no frames.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What had just happened</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a visit</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is named</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} · {person}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording is now the camera. Setup changes it back.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click again to delete for good</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another file…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline of the recording</source>
        <extracomment>gui/pages/review/timeline_plot.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording began</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>camera settings and limits noted</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye showed signs of life.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looked like a fake.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign of life had been seen yet.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Refused, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{measure}: {value:.1f} {unit}, needed {limit}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: {score:.0f}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Usable, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operator: {action}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ID {subject} is held for review, and a supervisor must decide that case first</source>
        <extracomment>Refusal.HELD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operator</source>
        <extracomment>Role.OPERATOR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supervisor</source>
        <extracomment>Role.SUPERVISOR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auditor</source>
        <extracomment>Role.AUDITOR</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner</source>
        <extracomment>Role.OWNER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one person may be under two IDs</source>
        <extracomment>CaseKind.DUPLICATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two people may be under one ID</source>
        <extracomment>CaseKind.SHARED_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ID was erased at one station and enrolled at another</source>
        <extracomment>CaseKind.ERASED_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this record holds eyes that do not match each other</source>
        <extracomment>CaseKind.MIXED_EYES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two stations gave this person different details</source>
        <extracomment>CaseKind.DETAILS_DIFFER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolled with a poor image or a missing eye</source>
        <extracomment>CaseKind.EXCEPTION</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an audit found something</source>
        <extracomment>CaseKind.FINDING</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a station&apos;s log no longer holds what it sent before</source>
        <extracomment>CaseKind.LOG_DIFFERS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged</source>
        <extracomment>CaseDecision.MERGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split</source>
        <extracomment>CaseDecision.SPLIT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>CaseDecision.CORRECT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dismissed</source>
        <extracomment>CaseDecision.DISMISS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erased, as another station asked</source>
        <extracomment>Action.ERASURE_RECEIVED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrolment at the camera ended</source>
        <extracomment>Action.ATTEMPT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID corrected</source>
        <extracomment>Action.CORRECT_ID</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fields changed</source>
        <extracomment>Action.FIELDS_CHANGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>records merged</source>
        <extracomment>Action.MERGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>record split</source>
        <extracomment>Action.SPLIT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case decided</source>
        <extracomment>Action.CASE_DECIDED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bundle written</source>
        <extracomment>Action.SEND</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bundle received</source>
        <extracomment>Action.RECEIVE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>setting changed</source>
        <extracomment>Action.SETTING_CHANGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>account added</source>
        <extracomment>Action.ACCOUNT_ADDED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>account removed</source>
        <extracomment>Action.ACCOUNT_REMOVED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password changed</source>
        <extracomment>Action.PASSWORD_CHANGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed in</source>
        <extracomment>Action.SIGN_IN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong password given</source>
        <extracomment>Action.SIGN_IN_FAILED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>break in the log accepted</source>
        <extracomment>Action.LOG_BREAK_ACCEPTED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved</source>
        <extracomment>AttemptOutcome.SAVED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <extracomment>AttemptOutcome.CANCELLED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given up, since no image would do</source>
        <extracomment>AttemptOutcome.FAILED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither eye can be enrolled</source>
        <extracomment>AttemptOutcome.NO_EYES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped, since they are already enrolled</source>
        <extracomment>AttemptOutcome.DUPLICATE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>Arrival.ADDED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated</source>
        <extracomment>Arrival.UPDATED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <extracomment>Arrival.UNCHANGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in conflict, and waiting for review</source>
        <extracomment>Arrival.CONFLICT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches a record that is held for review</source>
        <extracomment>SearchOutcome.HELD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge to show</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for an eye</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ The pupil narrowed</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupil size, as the screen brightens</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a print.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a screen.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pattern is most like that of a textured contact lens.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is most like an artificial eye.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern stayed put as the pupil moved, as a textured lens does.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a sign of life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for trusting this eye</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is this eye real? Then Enter.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override…</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scanner&apos;s captures are checked for fakes one at a time.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No eye is in view.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Trusted by the operator: {reason}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ A living eye: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Refused: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A still is checked for fakes, but cannot show life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the challenge to be answered.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studying</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the iris</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris lies between two outlines. In infrared light, even a dark one shows its pattern.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unwrap it</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring becomes a strip of one size, however wide the pupil is. Lids, lashes and glints are masked.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it into bits</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bit says which way the pattern ripples there. Fragile bits could go either way, and are left out.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch the other code</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made in the same way from another picture, and is turned to line up with this one.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the bits that differ</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pictures of one eye differ in few bits. Two different eyes differ in nearly half.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try every turn</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A head may be tilted. The same eye fits sharply at one angle, and a different eye fits at none.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot is this comparison. Drag the threshold right and strangers match; left, and people are missed.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the comparison is made</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance at each turn</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False matches: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold {threshold:.3f}: drag it</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying {tried:.3f}. The station keeps {own:.3f}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it lands</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gallery has no pairs yet. The demo brings some.</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two files…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Saved {file}. Only you can read it.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the picture. It holds an iris, which can identify its owner.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two image files can be compared, not {count}.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go live</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now drop or choose the second image.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two images to compare</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Not compared</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits that differ</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink: {share:.1%} of {bits:,}</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris, unwrapped</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue: masked</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange: fragile bits</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second eye&apos;s code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enrolled code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No iris is found.</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}.  {who}, left eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}.  {who}, right eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}.  {who}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claimed ID</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an ID and Enter to verify it</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the irises agree</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light green: agrees. Dark red: no better than chance. Grey: not compared.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh the enrolled eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace this eye&apos;s stored images with the best of this visit. It needs a strong, live match.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ Same eye: {same:,}    ┅ Different eyes: {different:,}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refreshed the enrolled eye of {id}.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter verifies this ID. Clear the box to search everyone.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the iris, enlarged. Prints, screens and lenses can leave dots, grids or edges.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances in this gallery</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances of genuine and impostor pairs</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is enrolled yet. Open Enrol to add the first person.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance {distance:.3f}. A match needs {threshold:.3f} or less.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance to the closest enrolled eye, and a map of where the two agree, appear here.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug one in, or drop two image files here to compare them.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can be recognised until the camera works.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possibly {who}. Waiting for a sign of life, such as a blink.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Cannot tell</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No iris is found in {file}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why: {cause}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ The same eye</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Different eyes</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But {file} looks like a fake, and a station would refuse it.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance that a stranger comes this close: {odds}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes searched: {count:,}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the camera&apos;s first picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying {id}. Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying {id}. Follow the instruction on the picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Matches two people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ Matches {count} people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is named. One person may be enrolled twice; check these records.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such ID</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is enrolled as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Possible fake</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognised as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not verified</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This eye is not {id}&apos;s.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This eye is not in the gallery.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ Not recognised</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame is another try, so the threshold tightens as you look.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep looking into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possibly {who}. Waiting for the challenge.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever looks into the camera is searched for. To check a claim instead, type the ID and press Enter.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name needs three frames that agree and a sign of life, such as a blink. Every answer is logged.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance says how unlike two irises are: 0 is alike, and different eyes give about 0.44.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs a distance under the threshold, which tightens in a large gallery, and with each frame.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one eye matches two people, nobody is named. Look at both records under Gallery.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a real eye is called a fake, a textured contact lens may be the cause. Ask for it to be taken out.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, record their consent and start. The station takes each eye when it is good enough.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check each picture, then accept it or take it again. An eye that cannot be shown can be marked missing.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If an eye is already enrolled, both pictures are shown. Cancel, or give a reason and go on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing about the person is stored until the last step, unless you are recording.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a person by ID or name to see their eyes, rename them or enrol them again.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing removes a person for good, with their recorded frames. Backups made earlier still hold them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play back what was recorded, to see why a capture or a search went as it did.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings are encrypted, and are made only while Record is on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a gallery or a folder for poor images and wrong labels. Choose a finding to see its pictures.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An audit changes no image and no record.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure how often the station errs on a set of labelled images.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A false match takes two eyes for one. A miss, or false non-match, takes one eye for two.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small set cannot show a rare error, so read each rate with its interval.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose and test the camera, and set how strict the station is.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower false match rate keeps more strangers out, and misses a few more of the right people.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A challenge asks the eye to look aside or to answer a light, which a photograph or a video cannot do.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page shows how the eye at the camera is compared. Next and Back go through it a step at a time.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code has four layers, of which one is drawn. The count of differing bits is over all four.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance comes from that count, and allows for how many bits there were and how sharp the images are.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the threshold, or use the left and right arrow keys. Home puts it back. The station&apos;s own never moves.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop two image files on the window to compare them with no camera.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An iris code can identify its owner. Showing or saving an enrolled one is logged as an export.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help: {page}</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern. Add light, and lower the camera&apos;s gain.</source>
        <extracomment>Advice.NOISY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No iris was found in this picture.</source>
        <extracomment>FileAdvice.NO_IRIS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is too dark. Use one taken with more light.</source>
        <extracomment>FileAdvice.TOO_DARK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is overexposed. Use one taken with less light.</source>
        <extracomment>FileAdvice.TOO_BRIGHT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is too small in this picture. Use a closer or larger one.</source>
        <extracomment>FileAdvice.CLOSER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is too large for this picture. Use one taken from further back.</source>
        <extracomment>FileAdvice.FURTHER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is too near the edge of this picture. Use one with the eye in the middle.</source>
        <extracomment>FileAdvice.CENTRE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eye looks away in this picture. Use one in which it faces the camera.</source>
        <extracomment>FileAdvice.LOOK</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glare covers the iris in this picture. Use one without glasses or reflections.</source>
        <extracomment>FileAdvice.GLASSES</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much of the iris is hidden in this picture. Use one with the eye wide open.</source>
        <extracomment>FileAdvice.OPEN_WIDER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is smeared by movement. Use a sharper one.</source>
        <extracomment>FileAdvice.HOLD_STILL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is out of focus. Use a sharper one.</source>
        <extracomment>FileAdvice.BLURRED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use a near-infrared picture.</source>
        <extracomment>FileAdvice.NEEDS_INFRARED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge hardly shows in this picture. Use a more evenly lit one.</source>
        <extracomment>FileAdvice.SOFT_LIMBUS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is very small in this picture. Use one taken in a dimmer room.</source>
        <extracomment>FileAdvice.PUPIL_SMALL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is very wide in this picture. Use one taken in a brighter room.</source>
        <extracomment>FileAdvice.PUPIL_WIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre in this picture.</source>
        <extracomment>FileAdvice.PUPIL_ODD</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Use a picture lit from further aside.</source>
        <extracomment>FileAdvice.BRIGHT_PUPIL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has too few grey levels. Use the original, or a better exposed one.</source>
        <extracomment>FileAdvice.FEW_GREYS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern in this picture. Use one taken with more light.</source>
        <extracomment>FileAdvice.NOISY</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little iris detail shows in this picture. Use a sharper one.</source>
        <extracomment>FileAdvice.LITTLE_DETAIL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about 1 in {odds:,.0f}</source>
        <extracomment>Odds.ABOUT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under 1 in {odds:,.0f}</source>
        <extracomment>Odds.UNDER</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not measured for a gallery this large</source>
        <extracomment>Odds.NOT_MEASURED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enrol, recognise or record people</source>
        <extracomment>Right.ENROL</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file an audit&apos;s findings</source>
        <extracomment>Right.AUDIT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass a duplicate, a mismatch or a suspected fake</source>
        <extracomment>Right.OVERRIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change a person&apos;s ID, name or fields</source>
        <extracomment>Right.CORRECT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>erase people or recordings</source>
        <extracomment>Right.ERASE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take images or people out of the gallery</source>
        <extracomment>Right.EXPORT</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change the limits</source>
        <extracomment>Right.CHANGE_LIMITS</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decide a case</source>
        <extracomment>Right.DECIDE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change the site&apos;s list, settings or accounts, receive a bundle or restore a backup</source>
        <extracomment>Right.MANAGE</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do what needs the gallery&apos;s passphrase</source>
        <extracomment>Right.OWN</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enrolled code is shown only once its owner has been recognised.</source>
        <extracomment>Withheld.NOT_RECOGNISED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not shown: this account may not export, or the gallery cannot log it.</source>
        <extracomment>Withheld.NOT_LOGGED</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern over noise</source>
        <extracomment>a quality measure</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
