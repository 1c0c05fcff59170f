<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Clean the camera. The same marks show in every picture.</source>
        <extracomment>Upkeep.CLEAN_CAMERA</extracomment>
        <translation>نظّف الكاميرا. تظهر البقع نفسها في كل صورة.</translation>
    </message>
    <message>
        <source>No such camera. Plug it in, or choose another.</source>
        <extracomment>Fault.MISSING</extracomment>
        <translation>الكاميرا غير موجودة. وصّلها أو اختر غيرها.</translation>
    </message>
    <message>
        <source>The camera was unplugged. Capture resumes when it is back.</source>
        <extracomment>Fault.UNPLUGGED</extracomment>
        <translation>فُصلت الكاميرا. يُستأنف الالتقاط عند توصيلها.</translation>
    </message>
    <message>
        <source>Another program is using the camera. Close that program.</source>
        <extracomment>Fault.BUSY</extracomment>
        <translation>برنامج آخر يستخدم الكاميرا. أغلقه.</translation>
    </message>
    <message>
        <source>No permission to use the camera. On Linux, join the &apos;video&apos; group and log in again.</source>
        <extracomment>Fault.FORBIDDEN</extracomment>
        <translation>لا إذن باستخدام الكاميرا. في Linux، انضم إلى المجموعة «video» ثم أعد الدخول.</translation>
    </message>
    <message>
        <source>macOS has not allowed camera access. Allow it in System Settings, Privacy &amp; Security, Camera.</source>
        <extracomment>Fault.DENIED</extracomment>
        <translation>لم يسمح macOS باستخدام الكاميرا. اسمح به في إعدادات النظام، الخصوصية والأمن، الكاميرا.</translation>
    </message>
    <message>
        <source>The USB bus is full. Use a port on another bus, or choose a smaller mode.</source>
        <extracomment>Fault.BUS_FULL</extracomment>
        <translation>ناقل USB ممتلئ. استخدم منفذًا على ناقل آخر أو اختر وضعًا أصغر.</translation>
    </message>
    <message>
        <source>The camera&apos;s pictures are in a format or size that cannot be read.</source>
        <extracomment>Fault.UNREADABLE</extracomment>
        <translation>صور الكاميرا بصيغة أو حجم تتعذر قراءته.</translation>
    </message>
    <message>
        <source>The camera has stopped sending pictures. Check its cable or trigger.</source>
        <extracomment>Fault.STALLED</extracomment>
        <translation>توقفت الكاميرا عن إرسال الصور. افحص الكابل أو القادح.</translation>
    </message>
    <message>
        <source>The camera keeps sending the same picture. Replug it if this lasts.</source>
        <extracomment>Fault.FROZEN</extracomment>
        <translation>ترسل الكاميرا الصورة نفسها. أعد توصيلها إن استمر ذلك.</translation>
    </message>
    <message>
        <source>The picture is dark. Check that the infrared illuminator is on and the lens is uncovered.</source>
        <extracomment>Fault.DARK</extracomment>
        <translation>الصورة مظلمة. تأكد من تشغيل الأشعة تحت الحمراء ومن كشف العدسة.</translation>
    </message>
    <message>
        <source>The illuminator is flashing, so only the lit frames are used.</source>
        <extracomment>Fault.STROBING</extracomment>
        <translation>الإضاءة تومض، فلا تُستخدم إلا الإطارات المضاءة.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <extracomment>Fault.ENDED</extracomment>
        <translation>انتهى المقطع.</translation>
    </message>
    <message>
        <source>The camera refused the user name or password. Enter its address again.</source>
        <extracomment>Fault.WRONG_PASSWORD</extracomment>
        <translation>رفضت الكاميرا اسم المستخدم أو كلمة المرور. أدخل عنوانها مجددًا.</translation>
    </message>
    <message>
        <source>The secret part of the address is not in the system keyring. Enter the address again.</source>
        <extracomment>Fault.NO_PASSWORD</extracomment>
        <translation>الجزء السري من العنوان ليس في حافظة مفاتيح النظام. أدخل العنوان مجددًا.</translation>
    </message>
    <message>
        <source>No video comes from this address. Look up the stream&apos;s path in the camera&apos;s manual.</source>
        <extracomment>Fault.NOT_A_STREAM</extracomment>
        <translation>لا يصل فيديو من هذا العنوان. ابحث عن مسار البث في دليل الكاميرا.</translation>
    </message>
    <message>
        <source>No picture arrives whole. Check the cable, or lower the camera&apos;s frame rate.</source>
        <extracomment>Fault.LOSING_PACKETS</extracomment>
        <translation>لا تصل أي صورة كاملة. افحص الكابل أو اخفض معدل الإطارات.</translation>
    </message>
    <message>
        <source>The scanner is not ready. Check it in its maker&apos;s program.</source>
        <extracomment>Fault.NOT_READY</extracomment>
        <translation>الماسح غير جاهز. افحصه في برنامج الشركة المصنّعة.</translation>
    </message>
    <message>
        <source>The scanner is not registered for enrolment. Ask its supplier to register it.</source>
        <extracomment>Fault.NOT_REGISTERED</extracomment>
        <translation>الماسح غير معتمد للتسجيل. اطلب من المورّد اعتماده.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer does not carry its signature, and was refused.</source>
        <extracomment>Fault.BAD_SIGNATURE</extracomment>
        <translation>رد الماسح لا يحمل توقيعه، فرُفض.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is out of date. Check this computer&apos;s clock, or have it renewed.</source>
        <extracomment>Fault.EXPIRED</extracomment>
        <translation>شهادة الماسح غير سارية. افحص ساعة الحاسوب أو اطلب تجديدها.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is not from a trusted issuer.</source>
        <extracomment>Fault.UNTRUSTED</extracomment>
        <translation>شهادة الماسح ليست من جهة موثوقة.</translation>
    </message>
    <message>
        <source>The scanner&apos;s pictures do not match their hashes, and were refused.</source>
        <extracomment>Fault.BROKEN_CHAIN</extracomment>
        <translation>صور الماسح لا تطابق قيم تجزئتها، فرُفضت.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer belongs to another capture, and was refused.</source>
        <extracomment>Fault.WRONG_TRANSACTION</extracomment>
        <translation>رد الماسح يخص التقاطًا آخر، فرُفض.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer names the wrong eye, and was refused.</source>
        <extracomment>Fault.WRONG_EYE</extracomment>
        <translation>رد الماسح يذكر العين الخطأ، فرُفض.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>Refusal.BAD_LABEL</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>it has no subject ID</source>
        <extracomment>Refusal.NO_ID</extracomment>
        <translation>لا يوجد معرّف للشخص</translation>
    </message>
    <message>
        <source>{subject!r} is what a spreadsheet writes in place of an ID; correct it at the source</source>
        <extracomment>Refusal.MANGLED_ID</extracomment>
        <translation>{subject!r} هو ما يكتبه برنامج الجداول مكان المعرّف؛ صحّحه في المصدر</translation>
    </message>
    <message>
        <source>the ID {subject!r} holds a character that cannot be seen; type it again</source>
        <extracomment>Refusal.HIDDEN_IN_ID</extracomment>
        <translation>في المعرّف {subject!r} حرف غير مرئي؛ اكتبه مجددًا</translation>
    </message>
    <message>
        <source>this ID has {count:,} rows, which is over the limit of {limit:,}</source>
        <extracomment>Refusal.TOO_MANY_ROWS</extracomment>
        <translation>عدد صفوف هذا المعرّف {count:,}، وهو فوق الحد {limit:,}</translation>
    </message>
    <message>
        <source>no consent: it is recorded as {answer!r}</source>
        <extracomment>Refusal.CONSENT_REFUSED</extracomment>
        <translation>لا موافقة: المدوَّن هو {answer!r}</translation>
    </message>
    <message>
        <source>no consent: {answer!r} is not a plain yes</source>
        <extracomment>Refusal.CONSENT_UNCLEAR</extracomment>
        <translation>لا موافقة: {answer!r} ليست «نعم» صريحة</translation>
    </message>
    <message>
        <source>no consent: a cell of the consent column is empty</source>
        <extracomment>Refusal.CONSENT_BLANK</extracomment>
        <translation>لا موافقة: في عمود الموافقة خلية فارغة</translation>
    </message>
    <message>
        <source>no consent: {image} is also listed under {other}, without a yes</source>
        <extracomment>Refusal.CONSENT_CONTESTED</extracomment>
        <translation>لا موافقة: {image} مدرجة أيضًا تحت {other} دون «نعم»</translation>
    </message>
    <message>
        <source>record the person&apos;s consent first</source>
        <extracomment>Refusal.CONSENT_NEEDED</extracomment>
        <translation>دوّن موافقة الشخص أولًا</translation>
    </message>
    <message>
        <source>{subject} was erased on {date}, and comes back only with new consent</source>
        <extracomment>Refusal.ERASED</extracomment>
        <translation>مُحي {subject} في {date}، ولا يعود إلا بموافقة جديدة</translation>
    </message>
    <message>
        <source>the ID {subject} is taken; choose another, or re-enrol that person from the gallery</source>
        <extracomment>Refusal.ID_TAKEN</extracomment>
        <translation>المعرّف {subject} مستخدم؛ اختر غيره أو أعد تسجيل صاحبه من المعرض</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject}</source>
        <extracomment>Refusal.NOT_ENROLLED</extracomment>
        <translation>لا أحد مسجّل بالمعرّف {subject}</translation>
    </message>
    <message>
        <source>this ID belongs to {stored}, not {name}</source>
        <extracomment>Refusal.NAME_DIFFERS</extracomment>
        <translation>هذا المعرّف يخص {stored}، لا {name}</translation>
    </message>
    <message>
        <source>this ID is listed under two names, {name} and {other}</source>
        <extracomment>Refusal.TWO_NAMES</extracomment>
        <translation>هذا المعرّف مدرج باسمين: {name} و{other}</translation>
    </message>
    <message>
        <source>{image} is labelled as a {side} eye</source>
        <extracomment>Refusal.WRONG_SIDE_IN_RECORD</extracomment>
        <translation>{image} موسومة بأنها العين {side}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye)</source>
        <extracomment>Refusal.DUPLICATE</extracomment>
        <translation>مسجّل من قبل بالمعرّف {other} (العين {side})</translation>
    </message>
    <message>
        <source>cannot tell whether this is {other} ({side} eye): {cause}</source>
        <extracomment>Refusal.IN_DOUBT</extracomment>
        <translation>يتعذر الجزم بأنه {other} (العين {side}): {cause}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye), from a mirrored or turned picture; check the camera&apos;s mounting</source>
        <extracomment>Refusal.REMOUNTED</extracomment>
        <translation>مسجّل من قبل بالمعرّف {other} (العين {side}) من صورة معكوسة أو مُدارة؛ افحص تركيب الكاميرا</translation>
    </message>
    <message>
        <source>{image} does not match the {side} eye already enrolled for this subject</source>
        <extracomment>Refusal.MISMATCH</extracomment>
        <translation>{image} لا تطابق العين {side} المسجّلة لهذا الشخص</translation>
    </message>
    <message>
        <source>{image} is already enrolled as this subject&apos;s {side} eye</source>
        <extracomment>Refusal.OTHER_SIDE</extracomment>
        <translation>{image} مسجّلة من قبل على أنها العين {side} لهذا الشخص</translation>
    </message>
    <message>
        <source>{image} and {other} show the same eye, but are given as left and right</source>
        <extracomment>Refusal.BOTH_SIDES</extracomment>
        <translation>{image} و{other} للعين نفسها، لكنهما مقدّمتان على أنهما اليسرى واليمنى</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, but are both given as the {side} eye</source>
        <extracomment>Refusal.DIFFERENT_EYES</extracomment>
        <translation>{image} و{other} غير متطابقتين، لكن كلتيهما مقدّمة على أنها العين {side}</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, and no side tells them apart</source>
        <extracomment>Refusal.NO_SIDES</extracomment>
        <translation>{image} و{other} غير متطابقتين، ولا جهة تميّز بينهما</translation>
    </message>
    <message>
        <source>this would give the subject more than two eyes</source>
        <extracomment>Refusal.THIRD_EYE</extracomment>
        <translation>سيصبح للشخص أكثر من عينين</translation>
    </message>
    <message>
        <source>{subject} is already enrolled, and no image here matches their stored eye</source>
        <extracomment>Refusal.UNPROVEN</extracomment>
        <translation>{subject} مسجّل من قبل، ولا صورة هنا تطابق عينه المحفوظة</translation>
    </message>
    <message>
        <source>none of the images can be stored</source>
        <extracomment>Refusal.NO_IMAGE</extracomment>
        <translation>لا يمكن حفظ أي من الصور</translation>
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
        <translation>بلغت هذه العين الحد الأقصى للصور ({limit})</translation>
    </message>
    <message>
        <source>this image was already stored</source>
        <extracomment>Refusal.ALREADY_STORED</extracomment>
        <translation>هذه الصورة محفوظة من قبل</translation>
    </message>
    <message>
        <source>given verbally</source>
        <extracomment>ConsentMethod.VERBAL</extracomment>
        <translation>شفهية</translation>
    </message>
    <message>
        <source>given on a signed form</source>
        <extracomment>ConsentMethod.SIGNED_FORM</extracomment>
        <translation>باستمارة موقّعة</translation>
    </message>
    <message>
        <source>given by a guardian</source>
        <extracomment>ConsentMethod.GUARDIAN</extracomment>
        <translation>من وليّ الأمر</translation>
    </message>
    <message>
        <source>given in a list</source>
        <extracomment>ConsentMethod.LIST</extracomment>
        <translation>واردة في قائمة</translation>
    </message>
    <message>
        <source>given</source>
        <extracomment>ConsentMethod.OTHER</extracomment>
        <translation>ممنوحة</translation>
    </message>
    <message>
        <source>enrolled</source>
        <extracomment>Action.ENROL</extracomment>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>enrolled again</source>
        <extracomment>Action.RE_ENROL</extracomment>
        <translation>إعادة تسجيل</translation>
    </message>
    <message>
        <source>refreshed</source>
        <extracomment>Action.REFRESH</extracomment>
        <translation>تجديد</translation>
    </message>
    <message>
        <source>eye marked missing</source>
        <extracomment>Action.MISSING_EYE</extracomment>
        <translation>وسم عين بأنها مفقودة</translation>
    </message>
    <message>
        <source>templates loaded</source>
        <extracomment>Action.BULK_LOAD</extracomment>
        <translation>تحميل قوالب</translation>
    </message>
    <message>
        <source>consent recorded</source>
        <extracomment>Action.CONSENT</extracomment>
        <translation>تدوين موافقة</translation>
    </message>
    <message>
        <source>consented anew after erasure</source>
        <extracomment>Action.CONSENTED_ANEW</extracomment>
        <translation>موافقة جديدة بعد المحو</translation>
    </message>
    <message>
        <source>renamed</source>
        <extracomment>Action.RENAME</extracomment>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>check overridden</source>
        <extracomment>Action.OVERRIDE</extracomment>
        <translation>تجاوز فحص</translation>
    </message>
    <message>
        <source>second enrolment cancelled</source>
        <extracomment>Action.DUPLICATE</extracomment>
        <translation>إلغاء تسجيل ثانٍ</translation>
    </message>
    <message>
        <source>re-enrolment cancelled</source>
        <extracomment>Action.MISMATCH</extracomment>
        <translation>إلغاء إعادة التسجيل</translation>
    </message>
    <message>
        <source>verified</source>
        <extracomment>Action.VERIFY</extracomment>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>searched for</source>
        <extracomment>Action.IDENTIFY</extracomment>
        <translation>بحث</translation>
    </message>
    <message>
        <source>erased</source>
        <extracomment>CaseDecision.ERASE</extracomment>
        <translation>محو</translation>
    </message>
    <message>
        <source>erasure not finished</source>
        <extracomment>Action.ERASE_UNFINISHED</extracomment>
        <translation>محو غير مكتمل</translation>
    </message>
    <message>
        <source>images written out</source>
        <extracomment>Action.EXPORT</extracomment>
        <translation>تصدير صور</translation>
    </message>
    <message>
        <source>backed up</source>
        <extracomment>Action.BACKUP</extracomment>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>restored</source>
        <extracomment>Action.RESTORE</extracomment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>passphrase changed</source>
        <extracomment>Action.PASSPHRASE_CHANGED</extracomment>
        <translation>تغيير عبارة المرور</translation>
    </message>
    <message>
        <source>re-encoded</source>
        <extracomment>Action.RE_ENCODE</extracomment>
        <translation>إعادة ترميز</translation>
    </message>
    <message>
        <source>recording started</source>
        <extracomment>Action.RECORDING_STARTED</extracomment>
        <translation>بدء التصوير</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <extracomment>Action.RECORDING_STOPPED</extracomment>
        <translation>إيقاف التصوير</translation>
    </message>
    <message>
        <source>recording deleted</source>
        <extracomment>Action.RECORDING_DELETED</extracomment>
        <translation>حذف مقطع</translation>
    </message>
    <message>
        <source>recording copied</source>
        <extracomment>Action.RECORDING_COPIED</extracomment>
        <translation>نسخ مقطع</translation>
    </message>
    <message>
        <source>match</source>
        <extracomment>SearchOutcome.MATCH</extracomment>
        <translation>تطابق</translation>
    </message>
    <message>
        <source>no match</source>
        <extracomment>SearchOutcome.NO_MATCH</extracomment>
        <translation>لا تطابق</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <extracomment>SearchOutcome.CANNOT_TELL</extracomment>
        <translation>يتعذر الجزم</translation>
    </message>
    <message>
        <source>matches different people</source>
        <extracomment>SearchOutcome.AMBIGUOUS</extracomment>
        <translation>يطابق أشخاصًا مختلفين</translation>
    </message>
    <message>
        <source>refused as a fake</source>
        <extracomment>SearchOutcome.REFUSED</extracomment>
        <translation>رُفض بوصفه تزييفًا</translation>
    </message>
    <message>
        <source>the recordings in {folder} are not there any more; put the folder back or, if they were deleted, say so with &apos;gallery recordings delete --missing&apos;</source>
        <extracomment>RecordingTrouble.MISSING</extracomment>
        <translation>لم تعد المقاطع موجودة في {folder}؛ أعد المجلد، أو إن كانت حُذفت فأكّد ذلك بالأمر &apos;gallery recordings delete --missing&apos;</translation>
    </message>
    <message>
        <source>the recordings in {folder} open with this passphrase, but no gallery has that name; if they are this gallery&apos;s, move them into {own}, and otherwise move the folder away</source>
        <extracomment>RecordingTrouble.UNCLAIMED</extracomment>
        <translation>تُفتح المقاطع في {folder} بعبارة المرور هذه، لكن لا معرض بهذا الاسم؛ إن كانت لهذا المعرض فانقلها إلى {own}، وإلا فانقل المجلد إلى مكان آخر</translation>
    </message>
    <message>
        <source>{cause}; delete it with &apos;gallery recordings delete {name}&apos; or, if it is another gallery&apos;s, move it away</source>
        <extracomment>RecordingTrouble.UNREADABLE</extracomment>
        <translation>{cause}؛ احذفه بالأمر &apos;gallery recordings delete {name}&apos;، أو انقله إن كان لمعرض آخر</translation>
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
        <translation>غير المحددة</translation>
    </message>
    <message>
        <source>No camera. Plug one in, or choose a source under Setup.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>لا توجد كاميرا. وصّل واحدة أو اختر مصدرًا من «الإعداد».</translation>
    </message>
    <message>
        <source>LIVE</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>مباشر</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>محاكاة</translation>
    </message>
    <message>
        <source>REPLAY: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>إعادة عرض: ليس شخصًا حاضرًا</translation>
    </message>
    <message>
        <source>STILLS: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>صور ثابتة: ليس شخصًا حاضرًا</translation>
    </message>
    <message>
        <source>SCANNER</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>ماسح</translation>
    </message>
    <message>
        <source>Camera picture</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>صورة الكاميرا</translation>
    </message>
    <message>
        <source>STILL</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>صورة ثابتة</translation>
    </message>
    <message>
        <source>Look into the scanner.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>انظر في الماسح.</translation>
    </message>
    <message>
        <source>Starting the camera…</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>جارٍ تشغيل الكاميرا…</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>Term.DISTANCE</extracomment>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>تمويه</translation>
    </message>
    <message>
        <source>Gaze</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>النظرة</translation>
    </message>
    <message>
        <source>Lids</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الجفون</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الضوء</translation>
    </message>
    <message>
        <source>Simulated person</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>شخص محاكى</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>عين محاكاة</translation>
    </message>
    <message>
        <source>What is shown</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>المعروض</translation>
    </message>
    <message>
        <source>Glasses</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>نظارة</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>{number} من {count}</translation>
    </message>
    <message>
        <source>Person {number} (enrolled)</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الشخص {number} (مسجّل)</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>الشخص {number}</translation>
    </message>
    <message>
        <source>A real eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>عين حقيقية</translation>
    </message>
    <message>
        <source>A print</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>صورة مطبوعة</translation>
    </message>
    <message>
        <source>A screen</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>شاشة</translation>
    </message>
    <message>
        <source>A textured lens</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>عدسة منقوشة</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>إعادة ضبط</translation>
    </message>
    <message>
        <source>Unreadable: {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>غير مقروءة: {count}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>لا أحد</translation>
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
        <translation>كلتا العينين</translation>
    </message>
    <message>
        <source>Stills</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>صور ثابتة</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>التعريض</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>الكسب</translation>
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
        <translation>الوضع</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>التدوير</translation>
    </message>
    <message>
        <source>The camera gives a mirror image</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>الكاميرا تعطي صورة معكوسة</translation>
    </message>
    <message>
        <source>It shows two eyes, in the opposite order</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>تُظهر عينين بترتيب معكوس</translation>
    </message>
    <message>
        <source>Meter exposure on the eye</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>قياس التعريض على العين</translation>
    </message>
    <message>
        <source>Automatic: the most iris</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>تلقائي: أكبر قدر من القزحية</translation>
    </message>
    <message>
        <source>Show the cameras…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>عرض الكاميرات…</translation>
    </message>
    <message>
        <source>Test this camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>اختبار الكاميرا</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>A scanner, or a network, industrial or Pi camera…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>ماسح أو كاميرا شبكية أو صناعية أو Pi…</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>كاميرا محاكاة</translation>
    </message>
    <message>
        <source>A video or recording…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>فيديو أو مقطع…</translation>
    </message>
    <message>
        <source>A folder of images…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>مجلد صور…</translation>
    </message>
    <message>
        <source>The driver gives {mode}.</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>يعطي برنامج التشغيل {mode}.</translation>
    </message>
    <message>
        <source>Play a video</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>تشغيل فيديو</translation>
    </message>
    <message>
        <source>Play a folder of images</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>تشغيل مجلد صور</translation>
    </message>
    <message>
        <source>{angle}° clockwise</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>{angle} درجة مع عقارب الساعة</translation>
    </message>
    <message>
        <source>Not turned</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>بلا تدوير</translation>
    </message>
    <message>
        <source>None chosen</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>لم يُختر شيء</translation>
    </message>
    <message>
        <source>No camera found</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>لم يُعثر على كاميرا</translation>
    </message>
    <message>
        <source>Network camera (HTTP or RTSP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>كاميرا شبكية (HTTP أو RTSP)</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>The stream&apos;s address is in the camera&apos;s manual, and starts with http:// or rtsp://. The password is kept in the system keyring, never in the settings.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>عنوان البث في دليل الكاميرا، وأوله ⁦http://⁩ أو ⁦rtsp://⁩. تُحفظ كلمة المرور في حافظة مفاتيح النظام، لا في الإعدادات.</translation>
    </message>
    <message>
        <source>Certified scanner (MOSIP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>ماسح معتمد (MOSIP)</translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>المنفذ</translation>
    </message>
    <message>
        <source>Leave the port empty to look for the scanner on this computer.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>اترك المنفذ فارغًا للبحث عن الماسح في هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Industrial camera (GenICam)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>كاميرا صناعية (GenICam)</translation>
    </message>
    <message>
        <source>ID</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>المعرّف</translation>
    </message>
    <message>
        <source>Leave the ID empty to take the first camera that answers.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>اترك المعرّف فارغًا لاستخدام أول كاميرا تستجيب.</translation>
    </message>
    <message>
        <source>Raspberry Pi camera module</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>وحدة كاميرا Raspberry Pi</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Leave the number empty for the first module.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>اترك الرقم فارغًا للوحدة الأولى.</translation>
    </message>
    <message>
        <source>Two cameras, one for each eye</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>كاميرتان، لكل عين واحدة</translation>
    </message>
    <message>
        <source>Right,left</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>اليمنى ثم اليسرى</translation>
    </message>
    <message>
        <source>Give each one&apos;s number or ID, as in 0,2.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>أدخل رقم كل منهما أو معرّفها، مثل 0,2.</translation>
    </message>
    <message>
        <source>Connect a camera</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>توصيل كاميرا</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>النوع</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>اسم المستخدم</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>The report holds no picture and no template, so it is safe to send.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>لا يضم التقرير صورة ولا قالبًا، فإرساله آمن.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>حفظ التقرير…</translation>
    </message>
    <message>
        <source>Test again</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>إعادة الاختبار</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Step {number} of {count}. The test takes at most a minute.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>الخطوة {number} من {count}. يستغرق الاختبار دقيقة على الأكثر.</translation>
    </message>
    <message>
        <source>Back to Setup</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>العودة إلى الإعداد</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>حفظ التقرير</translation>
    </message>
    <message>
        <source>{mark} {check}: {grade}</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>{mark} {check}: {grade}</translation>
    </message>
    <message>
        <source>✓ Saved {name}.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>✓ تم حفظ {name}.</translation>
    </message>
    <message>
        <source>Wave a hand in front of the camera that you mean. You can change it later under Setup.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>لوّح بيدك أمام الكاميرا المقصودة. يمكنك تغييرها لاحقًا من «الإعداد».</translation>
    </message>
    <message>
        <source>Too coarse: probably for face login.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>دقتها منخفضة: هي غالبًا للدخول بالوجه.</translation>
    </message>
    <message>
        <source>{size}, {rate:g} frames a second</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>{size}، {rate:g} إطار/ث</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>اختيار كاميرا</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Which camera looks at the eye?</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>أي كاميرا موجّهة إلى العين؟</translation>
    </message>
    <message>
        <source>Picture of {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>صورة {camera}</translation>
    </message>
    <message>
        <source>Use this camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>استخدام هذه الكاميرا</translation>
    </message>
    <message>
        <source>Use {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>استخدام {camera}</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Light theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>مظهر فاتح</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>مظهر داكن</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>لغة النافذة</translation>
    </message>
    <message>
        <source>Usual language of subjects</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>لغة الأشخاص المعتادة</translation>
    </message>
    <message>
        <source>Guide distance with tones</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>توجيه المسافة بالنغمات</translation>
    </message>
    <message>
        <source>Speak the prompts</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>نطق التعليمات</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>النافذة</translation>
    </message>
    <message>
        <source>Beep on capture</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>صفير عند الالتقاط</translation>
    </message>
    <message>
        <source>The person at the camera</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>الشخص أمام الكاميرا</translation>
    </message>
    <message>
        <source>The demo keeps no settings, and speaks the language that it was started in.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>لا يحفظ العرض التجريبي إعدادات، ويبقى باللغة التي بدأ بها.</translation>
    </message>
    <message>
        <source>Start irisdesk again to change the language.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>أعد تشغيل irisdesk لتغيير اللغة.</translation>
    </message>
    <message>
        <source>The folder that holds a folder for each language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>المجلد الذي يضم مجلدًا لكل لغة</translation>
    </message>
    <message>
        <source>Recordings in {folder} come before the system&apos;s voice.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>تُقدَّم الملفات الصوتية في {folder} على صوت النظام.</translation>
    </message>
    <message>
        <source>The system&apos;s voice speaks, unless you have recordings named as in sw/closer.wav.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>ينطق صوت النظام، ما لم تكن لديك ملفات صوتية.
مثال على أسمائها: sw/closer.wav</translation>
    </message>
    <message>
        <source>As the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>حسب النافذة</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Usual language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>اللغة المعتادة</translation>
    </message>
    <message>
        <source>Recorded prompts…</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>تعليمات صوتية…</translation>
    </message>
    <message>
        <source>1 in a million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 في المليون</translation>
    </message>
    <message>
        <source>1 in 100 million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 في 100 مليون</translation>
    </message>
    <message>
        <source>1 in 10 billion</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 في 10 مليارات</translation>
    </message>
    <message>
        <source>1 in 10,000 (lax)</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 في 10 آلاف (متساهل)</translation>
    </message>
    <message>
        <source>What the matcher handles well</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>ما يناسب نظام المطابقة</translation>
    </message>
    <message>
        <source>Strict ISO/IEC 29794-6</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>معيار ISO/IEC 29794-6 الصارم</translation>
    </message>
    <message>
        <source>MOSIP registration</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>تسجيل MOSIP</translation>
    </message>
    <message>
        <source>Any sign of life</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>أي علامة حياة</translation>
    </message>
    <message>
        <source>Look left and right on request</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>النظر يسارًا ويمينًا عند الطلب</translation>
    </message>
    <message>
        <source>Pupil answers the screen&apos;s light</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>استجابة الحدقة لضوء الشاشة</translation>
    </message>
    <message>
        <source>{measure}, minimum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}، الحد الأدنى</translation>
    </message>
    <message>
        <source>{measure}, maximum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}، الحد الأقصى</translation>
    </message>
    <message>
        <source>False match rate</source>
        <extracomment>Term.FMR</extracomment>
        <translation>معدل التطابق الخاطئ</translation>
    </message>
    <message>
        <source>Liveness</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>كشف الحيوية</translation>
    </message>
    <message>
        <source>Quality profile</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>مستوى الجودة</translation>
    </message>
    <message>
        <source>{measure} ({unit})</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>{measure} ({unit})</translation>
    </message>
    <message>
        <source>False matches</source>
        <extracomment>Term.FALSE_MATCHES</extracomment>
        <translation>تطابق خاطئ</translation>
    </message>
    <message>
        <source>Quality</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>الجودة</translation>
    </message>
    <message>
        <source>Reset to the defaults</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>استعادة القيم الافتراضية</translation>
    </message>
    <message>
        <source>Your account may not change these.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>حسابك غير مخوّل بتغييرها.</translation>
    </message>
    <message>
        <source>Who is accepted</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>من يُقبل</translation>
    </message>
    <message>
        <source>The default is {value}.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>القيمة الافتراضية {value}.</translation>
    </message>
    <message>
        <source>● marks what differs from the default. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>● تشير إلى ما يخالف الافتراضي. كل تغيير يُدوَّن في السجل.</translation>
    </message>
    <message>
        <source>These are the defaults. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>هذه هي القيم الافتراضية. كل تغيير يُدوَّن في السجل.</translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>الأقسام</translation>
    </message>
    <message>
        <source>Erase the last volunteer</source>
        <extracomment>gui/shell/volunteer.py</extracomment>
        <translation>محو آخر متطوع</translation>
    </message>
    <message>
        <source>irisdesk demo: the gallery is thrown away on closing</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>عرض irisdesk التجريبي: يُحذف المعرض عند الإغلاق</translation>
    </message>
    <message>
        <source>The enrolment in progress is not saved. Close anyway?</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>التسجيل الجاري غير محفوظ. هل تريد الإغلاق مع ذلك؟</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>تصوير</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Recognise</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>التعرّف</translation>
    </message>
    <message>
        <source>Enrol</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>التسجيل</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Audit</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>التدقيق</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Setup</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>الإعداد</translation>
    </message>
    <message>
        <source>● Recording</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>● يصوّر</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>إنهاء العرض</translation>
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
        <translation>لغة الشخص</translation>
    </message>
    <message>
        <source>For this person only. The next one starts in the language chosen under Setup.</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>لهذا الشخص فقط. يبدأ التالي باللغة المختارة في «الإعداد».</translation>
    </message>
    <message>
        <source>{value} px</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} بكسل</translation>
    </message>
    <message>
        <source>{value}°</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value}°</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>{value} bits</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} بت</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; higher is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})؛ الأعلى أفضل</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; lower is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})؛ الأدنى أفضل</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; the middle is best</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})؛ الوسط أفضل</translation>
    </message>
    <message>
        <source>good</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>جيد</translation>
    </message>
    <message>
        <source>acceptable</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>مقبول</translation>
    </message>
    <message>
        <source>marginal</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>حدّي</translation>
    </message>
    <message>
        <source>too small</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>صغير جدًا</translation>
    </message>
    <message>
        <source>needs {minimum:g} to {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>يلزم {minimum:g} إلى {maximum:g}</translation>
    </message>
    <message>
        <source>needs ≥ {minimum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>يلزم {minimum:g} فأكثر</translation>
    </message>
    <message>
        <source>needs ≤ {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>يلزم {maximum:g} فأقل</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>عبارة المرور</translation>
    </message>
    <message>
        <source>This file&apos;s passphrase; empty for the gallery&apos;s:</source>
        <extracomment>gui/widgets/opener.py</extracomment>
        <translation>عبارة مرور هذا الملف؛ اتركها فارغة لعبارة المعرض:</translation>
    </message>
    <message>
        <source>Blink, please.</source>
        <extracomment>Prompt.BLINK</extracomment>
        <translation>ارمش من فضلك.</translation>
    </message>
    <message>
        <source>Look at the camera.</source>
        <extracomment>Prompt.LOOK_AHEAD</extracomment>
        <translation>انظر إلى الكاميرا.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>Prompt.LOOK_LEFT</extracomment>
        <translation>انظر إلى يسارك.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>Prompt.LOOK_RIGHT</extracomment>
        <translation>انظر إلى يمينك.</translation>
    </message>
    <message>
        <source>Hold still while the screen brightens.</source>
        <extracomment>Prompt.WATCH_THE_SCREEN</extracomment>
        <translation>اثبت بينما تسطع الشاشة.</translation>
    </message>
    <message>
        <source>blinked</source>
        <extracomment>Sign.BLINK</extracomment>
        <translation>رمشت</translation>
    </message>
    <message>
        <source>gaze moved against the lids</source>
        <extracomment>Sign.GAZE</extracomment>
        <translation>تحركت النظرة بالنسبة إلى الجفنين</translation>
    </message>
    <message>
        <source>pupil changed size</source>
        <extracomment>Sign.PUPIL</extracomment>
        <translation>تغيّر حجم الحدقة</translation>
    </message>
    <message>
        <source>glints moved over the iris</source>
        <extracomment>Sign.GLINTS</extracomment>
        <translation>تحركت اللمعات على القزحية</translation>
    </message>
    <message>
        <source>answered the challenge</source>
        <extracomment>Sign.CHALLENGE</extracomment>
        <translation>استجابت للتحدي</translation>
    </message>
    <message>
        <source>looks like a print, a screen, a textured lens or an artificial eye</source>
        <extracomment>Sign.LOOKS_FAKE</extracomment>
        <translation>تبدو صورة مطبوعة أو شاشة أو عدسة منقوشة أو عينًا اصطناعية</translation>
    </message>
    <message>
        <source>the pattern stayed put as the pupil moved, as a textured lens does</source>
        <extracomment>Sign.LENS</extracomment>
        <translation>بقي النمط ثابتًا مع حركة الحدقة، كما في العدسة المنقوشة</translation>
    </message>
    <message>
        <source>a still, judged on the image alone</source>
        <extracomment>Sign.JUDGED_ALONE</extracomment>
        <translation>صورة ثابتة، حُكم عليها وحدها</translation>
    </message>
    <message>
        <source>Good image.</source>
        <extracomment>Advice.GOOD</extracomment>
        <translation>صورة جيدة.</translation>
    </message>
    <message>
        <source>No iris found. Look into the camera with the eye open.</source>
        <extracomment>Advice.NO_IRIS</extracomment>
        <translation>لم يُعثر على قزحية. انظر إلى الكاميرا وعينك مفتوحة.</translation>
    </message>
    <message>
        <source>Too dark. Add light or raise the exposure.</source>
        <extracomment>Advice.TOO_DARK</extracomment>
        <translation>الصورة مظلمة. زد الإضاءة أو التعريض.</translation>
    </message>
    <message>
        <source>Too bright. Lower the exposure.</source>
        <extracomment>Advice.TOO_BRIGHT</extracomment>
        <translation>الصورة ساطعة جدًا. اخفض التعريض.</translation>
    </message>
    <message>
        <source>Move closer.</source>
        <extracomment>Advice.CLOSER</extracomment>
        <translation>اقترب.</translation>
    </message>
    <message>
        <source>Move further back.</source>
        <extracomment>Advice.FURTHER</extracomment>
        <translation>ابتعد قليلًا.</translation>
    </message>
    <message>
        <source>Centre the eye in the picture.</source>
        <extracomment>Advice.CENTRE</extracomment>
        <translation>اجعل العين في وسط الصورة.</translation>
    </message>
    <message>
        <source>Take glasses off, or tilt them away from the glare.</source>
        <extracomment>Advice.GLASSES</extracomment>
        <translation>انزع النظارة أو أمِلها بعيدًا عن الوهج.</translation>
    </message>
    <message>
        <source>Open the eye wider.</source>
        <extracomment>Advice.OPEN_WIDER</extracomment>
        <translation>افتح عينك أكثر.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>Advice.HOLD_STILL</extracomment>
        <translation>لا تتحرك.</translation>
    </message>
    <message>
        <source>Out of focus. Move slowly closer or further back.</source>
        <extracomment>Advice.BLURRED</extracomment>
        <translation>الصورة غير واضحة. اقترب أو ابتعد ببطء.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use near-infrared light.</source>
        <extracomment>Advice.NEEDS_INFRARED</extracomment>
        <translation>القزحية داكنة كالحدقة تقريبًا. استخدم الأشعة تحت الحمراء القريبة.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge has too little contrast. Light the eye more evenly.</source>
        <extracomment>Advice.SOFT_LIMBUS</extracomment>
        <translation>تباين حافة القزحية ضعيف. أضئ العين بتجانس أكبر.</translation>
    </message>
    <message>
        <source>The pupil is very small. Dim the room.</source>
        <extracomment>Advice.PUPIL_SMALL</extracomment>
        <translation>الحدقة ضيقة جدًا. خفّف إضاءة الغرفة.</translation>
    </message>
    <message>
        <source>The pupil is very wide. Brighten the room.</source>
        <extracomment>Advice.PUPIL_WIDE</extracomment>
        <translation>الحدقة واسعة جدًا. زد إضاءة الغرفة.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre. Look at the camera, with the eye wide open.</source>
        <extracomment>Advice.PUPIL_ODD</extracomment>
        <translation>تبدو الحدقة غير منتظمة أو منزاحة. انظر إلى الكاميرا وافتح عينك جيدًا.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Move the light further from the lens.</source>
        <extracomment>Advice.BRIGHT_PUPIL</extracomment>
        <translation>الحدقة أسطع من القزحية. أبعد الضوء عن العدسة.</translation>
    </message>
    <message>
        <source>The picture is half its true height, like one field of interlaced video. Use whole frames.</source>
        <extracomment>Advice.SQUASHED</extracomment>
        <translation>الصورة بنصف ارتفاعها، كحقل واحد من فيديو متشابك. استخدم إطارات كاملة.</translation>
    </message>
    <message>
        <source>Too few grey levels. Adjust the exposure.</source>
        <extracomment>Advice.FEW_GREYS</extracomment>
        <translation>درجات الرمادي قليلة. اضبط التعريض.</translation>
    </message>
    <message>
        <source>Too little iris detail shows. Open the eye wide, and check the focus.</source>
        <extracomment>Advice.LITTLE_DETAIL</extracomment>
        <translation>تفاصيل القزحية الظاهرة قليلة. افتح عينك جيدًا وافحص التركيز.</translation>
    </message>
    <message>
        <source>nothing was compared</source>
        <extracomment>Cause.NO_IRIS</extracomment>
        <translation>لم يُقارَن شيء</translation>
    </message>
    <message>
        <source>too little of the iris shows in both images</source>
        <extracomment>Cause.TOO_FEW_BITS</extracomment>
        <translation>الظاهر من القزحية في الصورتين قليل جدًا</translation>
    </message>
    <message>
        <source>the images agree only where a patterned contact lens would lie</source>
        <extracomment>Cause.LENS</extracomment>
        <translation>لا تتوافق الصورتان إلا في موضع عدسة لاصقة منقوشة</translation>
    </message>
    <message>
        <source>the images agree only as dirt or another pattern fixed to the camera would</source>
        <extracomment>Cause.CAMERA</extracomment>
        <translation>توافق الصورتين يشبه أثر وسخ أو نمط ثابت على الكاميرا فقط</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Command.ACCEPT</extracomment>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Capture again</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>إعادة الالتقاط</translation>
    </message>
    <message>
        <source>Mark this eye missing</source>
        <extracomment>Command.MARK_MISSING</extracomment>
        <translation>وسم العين بأنها مفقودة</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <extracomment>Command.OVERRULE</extracomment>
        <translation>المتابعة مع ذلك</translation>
    </message>
    <message>
        <source>Start from the first eye</source>
        <extracomment>Command.RECAPTURE</extracomment>
        <translation>البدء من العين الأولى</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <extracomment>Command.SWAP</extracomment>
        <translation>تبديل اليسرى واليمنى</translation>
    </message>
    <message>
        <source>liveness overridden</source>
        <extracomment>Command.OVERRIDE_LIVENESS</extracomment>
        <translation>تجاوز كشف الحيوية</translation>
    </message>
    <message>
        <source>That eye is already captured. Show the other eye.</source>
        <extracomment>PassedOver.OTHER_EYE</extracomment>
        <translation>هذه العين ملتقطة من قبل. أظهر الأخرى.</translation>
    </message>
    <message>
        <source>That picture has been used. A new one is needed.</source>
        <extracomment>PassedOver.SAME_PICTURE</extracomment>
        <translation>سبق استخدام هذه الصورة. تلزم صورة جديدة.</translation>
    </message>
    <message>
        <source>This looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>PassedOver.FAKE</extracomment>
        <translation>هذه تبدو صورة مطبوعة أو شاشة أو عدسة منقوشة أو عينًا اصطناعية.</translation>
    </message>
    <message>
        <source>No sign of life was seen. Ask for a blink.</source>
        <extracomment>PassedOver.NOT_LIVE</extracomment>
        <translation>لم تظهر علامة حياة. اطلب منه أن يرمش.</translation>
    </message>
    <message>
        <source>A scanner cannot run a liveness challenge. Turn the challenge off under Setup.</source>
        <extracomment>PassedOver.NO_CHALLENGE</extracomment>
        <translation>لا يستطيع الماسح إجراء تحدي الحيوية. أوقف التحدي من «الإعداد».</translation>
    </message>
    <message>
        <source>The camera sent no pictures.</source>
        <extracomment>PassedOver.NO_PICTURES</extracomment>
        <translation>لم ترسل الكاميرا أي صورة.</translation>
    </message>
    <message>
        <source>{subject} is enrolled.</source>
        <extracomment>Notice.SAVED</extracomment>
        <translation>تم تسجيل {subject}.</translation>
    </message>
    <message>
        <source>Not saved: {cause}</source>
        <extracomment>Notice.NOT_SAVED</extracomment>
        <translation>لم يُحفظ: {cause}</translation>
    </message>
    <message>
        <source>The new capture was not recognised as this person.</source>
        <extracomment>Notice.NOT_RECOGNISED</extracomment>
        <translation>لم يُتعرَّف على هذا الشخص في اللقطة الجديدة.</translation>
    </message>
    <message>
        <source>Cancelled. Nobody was enrolled.</source>
        <extracomment>Notice.CANCELLED</extracomment>
        <translation>أُلغي. لم يُسجَّل أحد.</translation>
    </message>
    <message>
        <source>By its shape, this is the {side} eye. If so, swap left and right.</source>
        <extracomment>Notice.LOOKS_SWAPPED</extracomment>
        <translation>يدل الشكل على أن هذه العين {side}. إن صح ذلك فبدّل اليسرى واليمنى.</translation>
    </message>
    <message>
        <source>By their shape, left and right are the wrong way round. If so, swap them.</source>
        <extracomment>Notice.BOTH_LOOK_SWAPPED</extracomment>
        <translation>يدل الشكل على أن اليسرى واليمنى معكوستان. إن صح ذلك فبدّلهما.</translation>
    </message>
    <message>
        <source>The picture looks upside down. Check the camera&apos;s rotation under Setup.</source>
        <extracomment>Notice.LOOKS_UPSIDE_DOWN</extracomment>
        <translation>تبدو الصورة مقلوبة. افحص تدوير الكاميرا في «الإعداد».</translation>
    </message>
    <message>
        <source>Cancelled, since {subject} was erased.</source>
        <extracomment>Notice.ERASED</extracomment>
        <translation>أُلغي لأن {subject} قد مُحي.</translation>
    </message>
    <message>
        <source>Iris size</source>
        <extracomment>Check.IRIS_SIZE</extracomment>
        <translation>حجم القزحية</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>Check.SHARPNESS</extracomment>
        <translation>الوضوح</translation>
    </message>
    <message>
        <source>Infrared light</source>
        <extracomment>Check.INFRARED</extracomment>
        <translation>الأشعة تحت الحمراء</translation>
    </message>
    <message>
        <source>Usable pictures</source>
        <extracomment>Check.USABLE</extracomment>
        <translation>الصور الصالحة</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <extracomment>Check.FRAME_RATE</extracomment>
        <translation>معدل الإطارات</translation>
    </message>
    <message>
        <source>Upright and unmirrored</source>
        <extracomment>Check.ORIENTATION</extracomment>
        <translation>معتدلة وغير معكوسة</translation>
    </message>
    <message>
        <source>Clean window</source>
        <extracomment>Check.CLEAN_WINDOW</extracomment>
        <translation>نظافة الزجاج</translation>
    </message>
    <message>
        <source>Two captures of one eye</source>
        <extracomment>Check.MATCH</extracomment>
        <translation>لقطتان لعين واحدة</translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>Grade.FAILED</extracomment>
        <translation>فشل</translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>Grade.NOT_KNOWN</extracomment>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>No iris was seen.</source>
        <extracomment>Remark.NO_IRIS</extracomment>
        <translation>لم تُرَ قزحية.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across.</source>
        <extracomment>Remark.LARGE</extracomment>
        <translation>قطر القزحية {diameter_px} بكسل.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across, and should be {wanted_px}. Move closer, or use a larger mode.</source>
        <extracomment>Remark.SMALL</extracomment>
        <translation>قطر القزحية {diameter_px} بكسل، والمطلوب {wanted_px}. اقترب أو استخدم وضعًا أكبر.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100.</source>
        <extracomment>Remark.SHARP</extracomment>
        <translation>درجة التركيز {focus} من 100.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100, and should reach {wanted}. Adjust the lens or the distance.</source>
        <extracomment>Remark.SOFT</extracomment>
        <translation>درجة التركيز {focus} من 100، والمطلوب {wanted}. اضبط العدسة أو المسافة.</translation>
    </message>
    <message>
        <source>The iris looks as it does in infrared. A pale iris does so in any light.</source>
        <extracomment>Remark.LIKE_INFRARED</extracomment>
        <translation>تبدو القزحية كما في الأشعة تحت الحمراء. والقزحية الفاتحة تبدو كذلك في أي ضوء.</translation>
    </message>
    <message>
        <source>The iris is dark, as in visible light or through haze. Use near-infrared light.</source>
        <extracomment>Remark.DARK_IRIS</extracomment>
        <translation>القزحية داكنة كما في الضوء المرئي أو عبر غشاوة. استخدم الأشعة تحت الحمراء القريبة.</translation>
    </message>
    <message>
        <source>The picture has colours, so visible light reaches it. Dark irises may show little.</source>
        <extracomment>Remark.IN_COLOUR</extracomment>
        <translation>في الصورة ألوان، فالضوء المرئي يصلها. قد لا تُظهر القزحيات الداكنة إلا القليل.</translation>
    </message>
    <message>
        <source>The best frames meet the station&apos;s limits.</source>
        <extracomment>Remark.USABLE</extracomment>
        <translation>أفضل الإطارات تستوفي حدود المحطة.</translation>
    </message>
    <message>
        <source>No frame met the station&apos;s limits. {advice}</source>
        <extracomment>Remark.UNUSABLE</extracomment>
        <translation>لم يستوفِ أي إطار حدود المحطة. {advice}</translation>
    </message>
    <message>
        <source>{rate} frames a second.</source>
        <extracomment>Remark.FLUID</extracomment>
        <translation>الإطارات في الثانية: {rate}.</translation>
    </message>
    <message>
        <source>Only {rate} frames a second. Add light, or use a smaller or an MJPG mode.</source>
        <extracomment>Remark.SLOW</extracomment>
        <translation>الإطارات في الثانية {rate} فقط. زد الإضاءة أو استخدم وضعًا أصغر أو وضع MJPG.</translation>
    </message>
    <message>
        <source>This source gave no video to time.</source>
        <extracomment>Remark.NO_VIDEO</extracomment>
        <translation>لم يعطِ هذا المصدر فيديو لقياسه.</translation>
    </message>
    <message>
        <source>The eye has the shape of an upright right eye.</source>
        <extracomment>Remark.UPRIGHT</extracomment>
        <translation>للعين شكل عين يمنى معتدلة.</translation>
    </message>
    <message>
        <source>It looks like a left eye. If you showed your right, change the setting for a mirror image.</source>
        <extracomment>Remark.MIRRORED</extracomment>
        <translation>تبدو عينًا يسرى. إن كنت أظهرت اليمنى فغيّر إعداد الصورة المعكوسة.</translation>
    </message>
    <message>
        <source>The eye is upside down or on its side. Change the rotation, and test again.</source>
        <extracomment>Remark.TURNED</extracomment>
        <translation>العين مقلوبة أو على جنبها. غيّر التدوير وأعد الاختبار.</translation>
    </message>
    <message>
        <source>The eye is upright. To rule out a mirror image, hold up some writing.</source>
        <extracomment>Remark.SIDE_UNCLEAR</extracomment>
        <translation>العين معتدلة. للتأكد من أن الصورة غير معكوسة، ارفع نصًا مكتوبًا.</translation>
    </message>
    <message>
        <source>The eye&apos;s shape did not tell. Hold up some writing, and see that it reads normally.</source>
        <extracomment>Remark.SHAPE_UNCLEAR</extracomment>
        <translation>لم يحسم شكل العين الأمر. ارفع نصًا مكتوبًا وتأكد أنه يُقرأ كالمعتاد.</translation>
    </message>
    <message>
        <source>No marks stay in place as the eye moves.</source>
        <extracomment>Remark.CLEAN</extracomment>
        <translation>لا بقع ثابتة مع حركة العين.</translation>
    </message>
    <message>
        <source>The same marks show wherever the eye is. Clean the camera.</source>
        <extracomment>Remark.MARKED</extracomment>
        <translation>تظهر البقع نفسها أينما كانت العين. نظّف الكاميرا.</translation>
    </message>
    <message>
        <source>The eye did not move enough to tell marks on the camera from skin.</source>
        <extracomment>Remark.TOO_STILL</extracomment>
        <translation>لم تتحرك العين بما يكفي لتمييز بقع الكاميرا من الجلد.</translation>
    </message>
    <message>
        <source>They match at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.CLOSE_MATCH</extracomment>
        <translation>تتطابقان بمسافة {distance}؛ والعتبة {threshold}.</translation>
    </message>
    <message>
        <source>They only just match, at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.BARE_MATCH</extracomment>
        <translation>تتطابقان بالكاد، بمسافة {distance}؛ والعتبة {threshold}.</translation>
    </message>
    <message>
        <source>They do not match: distance {distance}, against a threshold of {threshold}.</source>
        <extracomment>Remark.NO_MATCH</extracomment>
        <translation>لا تتطابقان: المسافة {distance}، والعتبة {threshold}.</translation>
    </message>
    <message>
        <source>There is no answer, since {cause}.</source>
        <extracomment>Remark.CANNOT_TELL</extracomment>
        <translation>لا نتيجة، والسبب: {cause}.</translation>
    </message>
    <message>
        <source>The eye was not seen twice.</source>
        <extracomment>Remark.ONE_CAPTURE</extracomment>
        <translation>لم تُرَ العين مرتين.</translation>
    </message>
    <message>
        <source>The eye never left the picture, so distance {distance} is not of two captures.</source>
        <extracomment>Remark.NEVER_LEFT</extracomment>
        <translation>لم تغادر العين الصورة، فالمسافة {distance} ليست بين لقطتين.</translation>
    </message>
    <message>
        <source>Look into the camera with your right eye, and hold still.</source>
        <extracomment>GuideStep.FIRST</extracomment>
        <translation>انظر إلى الكاميرا بعينك اليمنى ولا تتحرك.</translation>
    </message>
    <message>
        <source>Move right out of the picture.</source>
        <extracomment>GuideStep.AWAY</extracomment>
        <translation>اخرج من الصورة تمامًا.</translation>
    </message>
    <message>
        <source>Come back, and show your right eye again.</source>
        <extracomment>GuideStep.SECOND</extracomment>
        <translation>عُد وأظهر عينك اليمنى مجددًا.</translation>
    </message>
    <message>
        <source>Keep looking, and move slowly about: left, right, up, down, nearer and further.</source>
        <extracomment>GuideStep.MOVE</extracomment>
        <translation>واصل النظر وتحرّك ببطء: يسارًا ويمينًا، لأعلى ولأسفل، أقرب وأبعد.</translation>
    </message>
    <message>
        <source>The test is over.</source>
        <extracomment>GuideStep.DONE</extracomment>
        <translation>انتهى الاختبار.</translation>
    </message>
    <message>
        <source>This camera is fit for iris capture.</source>
        <extracomment>Fitness.FIT</extracomment>
        <translation>هذه الكاميرا صالحة لالتقاط القزحية.</translation>
    </message>
    <message>
        <source>This camera can be used, but only just.</source>
        <extracomment>Fitness.MARGINAL</extracomment>
        <translation>يمكن استخدام هذه الكاميرا، لكن بالكاد.</translation>
    </message>
    <message>
        <source>This camera is not fit as it is set up.</source>
        <extracomment>Fitness.UNFIT</extracomment>
        <translation>هذه الكاميرا غير صالحة بإعدادها الحالي.</translation>
    </message>
    <message>
        <source>The test saw too little to judge this camera.</source>
        <extracomment>Fitness.NOT_KNOWN</extracomment>
        <translation>لم يرَ الاختبار ما يكفي للحكم على هذه الكاميرا.</translation>
    </message>
    <message>
        <source>Sound cannot be played. Check the speakers, and on Linux that alsa-utils is installed.</source>
        <extracomment>SoundTrouble.NO_PLAYER</extracomment>
        <translation>يتعذر تشغيل الصوت. افحص السماعات، وتأكد في Linux من تثبيت alsa-utils.</translation>
    </message>
    <message>
        <source>The system has no voice for “{language}”. Install one, or add recordings under Setup.</source>
        <extracomment>SoundTrouble.NO_VOICE</extracomment>
        <translation>ليس في النظام صوت للغة «{language}». ثبّت صوتًا أو أضف ملفات صوتية من «الإعداد».</translation>
    </message>
    <message>
        <source>A recorded prompt cannot be played: {cause}</source>
        <extracomment>SoundTrouble.BAD_RECORDING</extracomment>
        <translation>يتعذر تشغيل تعليمة صوتية: {cause}</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>a quality measure</extracomment>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>of 100</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>من 100</translation>
    </message>
    <message>
        <source>Iris brightness</source>
        <extracomment>a quality measure</extracomment>
        <translation>سطوع القزحية</translation>
    </message>
    <message>
        <source>grey level</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>درجة رمادي</translation>
    </message>
    <message>
        <source>Iris diameter</source>
        <extracomment>a quality measure</extracomment>
        <translation>قطر القزحية</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>بكسل</translation>
    </message>
    <message>
        <source>Limbus in frame</source>
        <extracomment>a quality measure</extracomment>
        <translation>الحوف داخل الإطار</translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>Gaze off axis</source>
        <extracomment>a quality measure</extracomment>
        <translation>انحراف النظرة</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>°</translation>
    </message>
    <message>
        <source>Glare on the iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>الوهج على القزحية</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <extracomment>a quality measure</extracomment>
        <translation>ضبابية الحركة</translation>
    </message>
    <message>
        <source>% of diameter</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>% من القطر</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>a quality measure</extracomment>
        <translation>الهامش</translation>
    </message>
    <message>
        <source>Usable iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>القزحية الصالحة</translation>
    </message>
    <message>
        <source>Iris-pupil contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>تباين القزحية والحدقة</translation>
    </message>
    <message>
        <source>Pupil dilation</source>
        <extracomment>a quality measure</extracomment>
        <translation>اتساع الحدقة</translation>
    </message>
    <message>
        <source>Iris-sclera contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>تباين القزحية والصلبة</translation>
    </message>
    <message>
        <source>Concentricity</source>
        <extracomment>a quality measure</extracomment>
        <translation>التمركز</translation>
    </message>
    <message>
        <source>Pupil circularity</source>
        <extracomment>a quality measure</extracomment>
        <translation>استدارة الحدقة</translation>
    </message>
    <message>
        <source>Grey levels used</source>
        <extracomment>a quality measure</extracomment>
        <translation>درجات الرمادي</translation>
    </message>
    <message>
        <source>bits</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>بت</translation>
    </message>
    <message>
        <source>ISO sharpness</source>
        <extracomment>a quality measure</extracomment>
        <translation>الوضوح وفق ISO</translation>
    </message>
    <message>
        <source>Given verbally</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>شفهية</translation>
    </message>
    <message>
        <source>Given on a signed form</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>باستمارة موقّعة</translation>
    </message>
    <message>
        <source>Given by a guardian</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>من وليّ الأمر</translation>
    </message>
    <message>
        <source>Both can be shown</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>يمكن إظهار كلتيهما</translation>
    </message>
    <message>
        <source>The left eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>العين اليسرى مفقودة</translation>
    </message>
    <message>
        <source>The right eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>العين اليمنى مفقودة</translation>
    </message>
    <message>
        <source>Both eyes are missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>كلتا العينين مفقودة</translation>
    </message>
    <message>
        <source>The new eyes replace the stored ones. Nothing changes until they are saved.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>تحل العينان الجديدتان محل المحفوظتين. لا يتغير شيء قبل الحفظ.</translation>
    </message>
    <message>
        <source>Operator</source>
        <extracomment>Breakdown.OPERATOR</extracomment>
        <translation>المشغّل</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>معرّف الشخص</translation>
    </message>
    <message>
        <source>Required</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>مطلوب</translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اسم الشخص</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>Eyes</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>العيون</translation>
    </message>
    <message>
        <source>Why the eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>سبب فقدان العين</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>السبب</translation>
    </message>
    <message>
        <source>How consent was given</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>طريقة الموافقة</translation>
    </message>
    <message>
        <source>Note on the consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>ملاحظة على الموافقة</translation>
    </message>
    <message>
        <source>They agree to have their irises stored</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>يوافق على حفظ قزحيتيه</translation>
    </message>
    <message>
        <source>They were erased, and consent anew</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>سبق محوه، ويوافق من جديد</translation>
    </message>
    <message>
        <source>Start capture</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>بدء الالتقاط</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اكتب اسمك.</translation>
    </message>
    <message>
        <source>Type the person&apos;s ID.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اكتب معرّف الشخص.</translation>
    </message>
    <message>
        <source>Say why the eye is missing.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اذكر سبب فقدان العين.</translation>
    </message>
    <message>
        <source>Ask for their consent, and tick it (Alt+C).</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اطلب موافقته وحدّد خانتها (Alt+C).</translation>
    </message>
    <message>
        <source>Tick that they consent anew.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>حدّد خانة موافقته من جديد.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>الموافقة</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Cancel this enrolment, and discard what has been captured?</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>هل تريد إلغاء هذا التسجيل وتجاهل ما التُقط؟</translation>
    </message>
    <message>
        <source>Accept this picture, or capture again.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>اقبل هذه الصورة أو أعد الالتقاط.</translation>
    </message>
    <message>
        <source>The best picture, which is poor.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>أفضل صورة، وهي رديئة.</translation>
    </message>
    <message>
        <source>{seconds} s left</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>المتبقي {seconds} ث</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>البيانات</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>التحقق</translation>
    </message>
    <message>
        <source>Enrolled: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>المسجّلة: {eye}</translation>
    </message>
    <message>
        <source>Just captured</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>التُقطت الآن</translation>
    </message>
    <message>
        <source>Already enrolled</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>مسجّل من قبل</translation>
    </message>
    <message>
        <source>Finish or cancel the enrolment in progress first.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>أكمل التسجيل الجاري أو ألغِه أولًا.</translation>
    </message>
    <message>
        <source>A reason to go on</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>سبب المتابعة</translation>
    </message>
    <message>
        <source>Every ISO/IEC 29794-6 limit is met.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>كل حدود ISO/IEC 29794-6 مستوفاة.</translation>
    </message>
    <message>
        <source>New: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>الجديدة: {eye}</translation>
    </message>
    <message>
        <source>No image to show</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>لا صورة لعرضها</translation>
    </message>
    <message>
        <source>Why it is poor, or missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>سبب الرداءة أو الفقدان</translation>
    </message>
    <message>
        <source>Why this eye is missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>سبب فقدان هذه العين</translation>
    </message>
    <message>
        <source>Short of the stricter ISO/IEC 29794-6 limits:</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>دون حدود ISO/IEC 29794-6 الأشد:</translation>
    </message>
    <message>
        <source>Eye lost, or artificial</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>عين مفقودة أو اصطناعية</translation>
    </message>
    <message>
        <source>Bandage or patch</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>ضمادة أو رقعة</translation>
    </message>
    <message>
        <source>Cannot open the eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>يتعذر فتح العين</translation>
    </message>
    <message>
        <source>Injury or disease hides the iris</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>إصابة أو مرض يحجب القزحية</translation>
    </message>
    <message>
        <source>Declines to show this eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>يرفض إظهار هذه العين</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>Ready for the next person.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>جاهز للشخص التالي.</translation>
    </message>
    <message>
        <source>Eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>العين</translation>
    </message>
    <message>
        <source>Left missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>اليسرى مفقودة</translation>
    </message>
    <message>
        <source>Right missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>اليمنى مفقودة</translation>
    </message>
    <message>
        <source>Show the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>أظهر العين اليسرى</translation>
    </message>
    <message>
        <source>Show the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>أظهر العين اليمنى</translation>
    </message>
    <message>
        <source>Left eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>التُقطت العين اليسرى</translation>
    </message>
    <message>
        <source>Right eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>التُقطت العين اليمنى</translation>
    </message>
    <message>
        <source>No good picture of the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>لا صورة جيدة للعين اليسرى</translation>
    </message>
    <message>
        <source>No good picture of the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>لا صورة جيدة للعين اليمنى</translation>
    </message>
    <message>
        <source>One more look with the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>نظرة أخرى بالعين اليسرى</translation>
    </message>
    <message>
        <source>One more look with the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>نظرة أخرى بالعين اليمنى</translation>
    </message>
    <message>
        <source>{measure}: {value}, needs {limit}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>{measure}: {value}، والمطلوب {limit}</translation>
    </message>
    <message>
        <source>Re-enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>إعادة تسجيل شخص</translation>
    </message>
    <message>
        <source>Enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>تسجيل شخص</translation>
    </message>
    <message>
        <source>Recording is on: what the camera sees is stored, even if the enrolment is cancelled.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>التصوير جارٍ: يُحفظ ما تراه الكاميرا حتى لو أُلغي التسجيل.</translation>
    </message>
    <message>
        <source>This eye is not one of those stored for this person. Going on replaces the stored eyes.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>هذه العين ليست من المحفوظ لهذا الشخص. المتابعة تستبدل العينين المحفوظتين.</translation>
    </message>
    <message>
        <source>someone else</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>شخص آخر</translation>
    </message>
    <message>
        <source>It cannot be told whether this eye is that of {other}: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>يتعذر الجزم بأن هذه عين {other}: {cause}.</translation>
    </message>
    <message>
        <source>Already enrolled?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>مسجّل من قبل؟</translation>
    </message>
    <message>
        <source>Capture waits while you give a reason. Empty the box to go on capturing.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>يتوقف الالتقاط أثناء كتابة السبب. أفرغ الخانة لمتابعته.</translation>
    </message>
    <message>
        <source>A fresh picture must be recognised as this person. Saving follows by itself.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>يجب التعرّف على هذا الشخص في صورة جديدة، ثم يتم الحفظ تلقائيًا.</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>هل هو الشخص نفسه؟</translation>
    </message>
    <message>
        <source>This eye matches {other} once it is mirrored or turned, so check the camera&apos;s mounting under Setup. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>تطابق هذه العين {other} عند عكسها أو تدويرها، فافحص تركيب الكاميرا في «الإعداد». إن كان الشخص نفسه فألغِ.</translation>
    </message>
    <message>
        <source>This eye matches {other}. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>تطابق هذه العين {other}. إن كان الشخص نفسه فألغِ.</translation>
    </message>
    <message>
        <source>Distance {distance}; up to {threshold} is a match.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>المسافة {distance}؛ والتطابق حتى {threshold}.</translation>
    </message>
    <message>
        <source>Show both eyes</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>أظهر كلتا العينين</translation>
    </message>
    <message>
        <source>Ask them to look into the camera. Capture is automatic.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>اطلب منه النظر إلى الكاميرا. الالتقاط تلقائي.</translation>
    </message>
    <message>
        <source>Most often: {cause}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>الأكثر تكرارًا: {cause}</translation>
    </message>
    <message>
        <source>Both eyes captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>التُقطت العينان</translation>
    </message>
    <message>
        <source>Not enrolled yet</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>لم يُسجَّل بعد</translation>
    </message>
    <message>
        <source>The best picture is on show. With a reason it can be accepted.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>المعروضة أفضل صورة، ويمكن قبولها بذكر سبب.</translation>
    </message>
    <message>
        <source>Not started: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>لم يبدأ: {cause}.</translation>
    </message>
    <message>
        <source>Good enough to enrol.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>تكفي للتسجيل.</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The new eyes have replaced the earlier ones.</source>
        <extracomment>Notice.SAVED_AGAIN</extracomment>
        <translation>أُعيد تسجيل {subject}. حلّت العينان الجديدتان محل السابقتين.</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The earlier {side} eye is kept.</source>
        <extracomment>Notice.SAVED_KEEPING</extracomment>
        <translation>أُعيد تسجيل {subject}. وأُبقيت العين {side} السابقة.</translation>
    </message>
    <message>
        <source>{subject} is not enrolled, since both eyes are missing. That is on record.</source>
        <extracomment>Notice.NO_EYES</extracomment>
        <translation>لم يُسجَّل {subject} لأن كلتا العينين مفقودة. وقد دُوّن ذلك.</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>Breakdown.DAY</extracomment>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>One person under two IDs</source>
        <extracomment>Kind.DUPLICATE_SUBJECT</extracomment>
        <translation>شخص واحد بمعرّفين</translation>
    </message>
    <message>
        <source>Two people under one ID</source>
        <extracomment>Kind.MIXED_IDENTITY</extracomment>
        <translation>شخصان بمعرّف واحد</translation>
    </message>
    <message>
        <source>Swapped eyes</source>
        <extracomment>Kind.SWAPPED_EYES</extracomment>
        <translation>عينان متبادلتان</translation>
    </message>
    <message>
        <source>Repeated files</source>
        <extracomment>Kind.DUPLICATE_FILE</extracomment>
        <translation>ملفات مكررة</translation>
    </message>
    <message>
        <source>Possible fakes</source>
        <extracomment>Kind.SUSPECT_PRESENTATION</extracomment>
        <translation>تزييف محتمل</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <extracomment>Kind.UNREADABLE</extracomment>
        <translation>ملفات غير مقروءة</translation>
    </message>
    <message>
        <source>Poor images</source>
        <extracomment>Kind.POOR_QUALITY</extracomment>
        <translation>صور رديئة</translation>
    </message>
    <message>
        <source>The same eye is filed under both IDs.</source>
        <extracomment>Ground.UNDER_BOTH_IDS</extracomment>
        <translation>العين نفسها محفوظة تحت المعرّفين.</translation>
    </message>
    <message>
        <source>Labelled left, but matches this subject&apos;s right eye.</source>
        <extracomment>Ground.LEFT_IS_RIGHT</extracomment>
        <translation>موسومة باليسرى، لكنها تطابق العين اليمنى لهذا الشخص.</translation>
    </message>
    <message>
        <source>Labelled right, but matches this subject&apos;s left eye.</source>
        <extracomment>Ground.RIGHT_IS_LEFT</extracomment>
        <translation>موسومة باليمنى، لكنها تطابق العين اليسرى لهذا الشخص.</translation>
    </message>
    <message>
        <source>Matches {subject}, not the other images under its own ID.</source>
        <extracomment>Ground.MATCHES_ANOTHER</extracomment>
        <translation>تطابق {subject}، لا بقية الصور تحت معرّفها.</translation>
    </message>
    <message>
        <source>A good image that matches none of the others under its ID.</source>
        <extracomment>Ground.MATCHES_NONE</extracomment>
        <translation>صورة جيدة لا تطابق أي صورة أخرى تحت معرّفها.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the wrong way round throughout.</source>
        <extracomment>Ground.SHAPE_SWAPPED</extracomment>
        <translation>يدل الشكل على أن عيني هذا الشخص موسومتان بالعكس في كل الصور.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the opposite way to the rest.</source>
        <extracomment>Ground.SHAPE_ODD</extracomment>
        <translation>يدل الشكل على أن عيني هذا الشخص موسومتان بعكس البقية.</translation>
    </message>
    <message>
        <source>The same pixels, {count} times.</source>
        <extracomment>Ground.SAME_PIXELS</extracomment>
        <translation>البكسلات نفسها، وعدد المرات: {count}.</translation>
    </message>
    <message>
        <source>It looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>Ground.LOOKS_FAKE</extracomment>
        <translation>تبدو صورة مطبوعة أو شاشة أو عدسة منقوشة أو عينًا اصطناعية.</translation>
    </message>
    <message>
        <source>{error}</source>
        <extracomment>Ground.CANNOT_BE_READ</extracomment>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Distances grow with the lapse by more than dilation, focus and occlusion account for: this is ageing, unless something else changed between the visits.</source>
        <extracomment>Verdict.AGEING</extracomment>
        <translation>تزداد المسافات مع المدة بأكثر مما يفسّره الاتساع والتركيز والحجب: هذا تقادم، ما لم يتغير شيء آخر بين الزيارات.</translation>
    </message>
    <message>
        <source>Distances grow with the lapse, but dilation, focus or occlusion accounts for it: this is not ageing.</source>
        <extracomment>Verdict.EXPLAINED</extracomment>
        <translation>تزداد المسافات مع المدة، لكن الاتساع أو التركيز أو الحجب يفسّر ذلك: هذا ليس تقادمًا.</translation>
    </message>
    <message>
        <source>There are signs of a lapse effect, but these data cannot tell ageing from a change in conditions.</source>
        <extracomment>Verdict.INCONCLUSIVE</extracomment>
        <translation>ثمة مؤشرات على أثر للمدة، لكن هذه البيانات لا تميّز التقادم من تغيّر الظروف.</translation>
    </message>
    <message>
        <source>No growth of distance with the lapse was found.</source>
        <extracomment>Verdict.NO_EFFECT</extracomment>
        <translation>لم تظهر زيادة في المسافة مع المدة.</translation>
    </message>
    <message>
        <source>Fewer than {fewest} subjects have both short and long lapses, which is too few to judge.</source>
        <extracomment>Verdict.TOO_FEW</extracomment>
        <translation>عدد من لهم مدد قصيرة وطويلة أقل من {fewest}، وهذا لا يكفي للحكم.</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <extracomment>Rate.EER</extracomment>
        <translation>معدل الخطأ المتساوي</translation>
    </message>
    <message>
        <source>FNMR at an FMR of {rate}</source>
        <extracomment>Rate.FNMR_AT</extracomment>
        <translation>FNMR عند FMR قدره {rate}</translation>
    </message>
    <message>
        <source>FMR at the threshold</source>
        <extracomment>Rate.FMR</extracomment>
        <translation>FMR عند العتبة</translation>
    </message>
    <message>
        <source>FNMR at the threshold</source>
        <extracomment>Rate.FNMR</extracomment>
        <translation>FNMR عند العتبة</translation>
    </message>
    <message>
        <source>FNMR among usable images</source>
        <extracomment>Rate.USABLE_FNMR</extracomment>
        <translation>FNMR في الصور الصالحة</translation>
    </message>
    <message>
        <source>Failure to extract</source>
        <extracomment>Rate.FAILURE_TO_EXTRACT</extracomment>
        <translation>فشل الاستخراج</translation>
    </message>
    <message>
        <source>Failure to acquire</source>
        <extracomment>Rate.FAILURE_TO_ACQUIRE</extracomment>
        <translation>فشل الاكتساب</translation>
    </message>
    <message>
        <source>Failure to enrol</source>
        <extracomment>Rate.FAILURE_TO_ENROL</extracomment>
        <translation>فشل التسجيل</translation>
    </message>
    <message>
        <source>False rejections (FRR)</source>
        <extracomment>Rate.FRR</extracomment>
        <translation>الرفض الخاطئ (FRR)</translation>
    </message>
    <message>
        <source>False acceptances (FAR)</source>
        <extracomment>Rate.FAR</extracomment>
        <translation>القبول الخاطئ (FAR)</translation>
    </message>
    <message>
        <source>Identified at rank 1</source>
        <extracomment>Rate.RANK_1</extracomment>
        <translation>التعرّف في المرتبة 1</translation>
    </message>
    <message>
        <source>FNIR at an FPIR of {rate}</source>
        <extracomment>Rate.FNIR_AT</extracomment>
        <translation>FNIR عند FPIR قدره {rate}</translation>
    </message>
    <message>
        <source>FPIR at the threshold</source>
        <extracomment>Rate.FPIR</extracomment>
        <translation>FPIR عند العتبة</translation>
    </message>
    <message>
        <source>FNIR at the threshold</source>
        <extracomment>Rate.FNIR</extracomment>
        <translation>FNIR عند العتبة</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>Term.THRESHOLD</extracomment>
        <translation>العتبة</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Term.RATE</extracomment>
        <translation>المعدل</translation>
    </message>
    <message>
        <source>Share of pairs</source>
        <extracomment>Term.SHARE_OF_PAIRS</extracomment>
        <translation>نسبة الأزواج</translation>
    </message>
    <message>
        <source>Same eye</source>
        <extracomment>Term.GENUINE</extracomment>
        <translation>العين نفسها</translation>
    </message>
    <message>
        <source>Different eyes</source>
        <extracomment>Term.IMPOSTOR</extracomment>
        <translation>عينان مختلفتان</translation>
    </message>
    <message>
        <source>False non-matches</source>
        <extracomment>Term.FALSE_NON_MATCHES</extracomment>
        <translation>عدم تطابق خاطئ</translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <extracomment>Term.FNMR</extracomment>
        <translation>معدل عدم التطابق الخاطئ</translation>
    </message>
    <message>
        <source>Same eye, short</source>
        <extracomment>Term.GENUINE_SHORT</extracomment>
        <translation>العين نفسها، مدة قصيرة</translation>
    </message>
    <message>
        <source>Same eye, long</source>
        <extracomment>Term.GENUINE_LONG</extracomment>
        <translation>العين نفسها، مدة طويلة</translation>
    </message>
    <message>
        <source>Others, short</source>
        <extracomment>Term.IMPOSTOR_SHORT</extracomment>
        <translation>غيرها، مدة قصيرة</translation>
    </message>
    <message>
        <source>Others, long</source>
        <extracomment>Term.IMPOSTOR_LONG</extracomment>
        <translation>غيرها، مدة طويلة</translation>
    </message>
    <message>
        <source>Long less short lapse</source>
        <extracomment>Term.LONG_LESS_SHORT</extracomment>
        <translation>المدة الطويلة ناقص القصيرة</translation>
    </message>
    <message>
        <source>95% interval</source>
        <extracomment>Term.INTERVAL</extracomment>
        <translation>فترة ثقة 95%</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>Term.CHANGE</extracomment>
        <translation>التغيّر</translation>
    </message>
    <message>
        <source>left eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>العين اليسرى</translation>
    </message>
    <message>
        <source>right eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>العين اليمنى</translation>
    </message>
    <message>
        <source>side unknown</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>الجهة غير معروفة</translation>
    </message>
    <message>
        <source>{subject}, image {number}</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{subject}، الصورة {number}</translation>
    </message>
    <message>
        <source>{name} ({subject})</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{name} ({subject})</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>Worst by this measure</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>الأسوأ بهذا المقياس</translation>
    </message>
    <message>
        <source>By operator, camera and day</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>حسب المشغّل والكاميرا واليوم</translation>
    </message>
    <message>
        <source>{group} {name}: {usable:,} of {images:,} usable, median score {score:.0f}. {fault}</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>{group} {name}: الصالح {usable:,} من {images:,}، ووسيط الدرجة {score:.0f}. {fault}</translation>
    </message>
    <message>
        <source>{count:,} more are in the saved report.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>في التقرير المحفوظ المزيد: {count:,}.</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>لا شيء لعرضه.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>من {low} إلى {high}</translation>
    </message>
    <message>
        <source>Distribution of the measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>توزيع المقياس</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>المقياس</translation>
    </message>
    <message>
        <source>Limit to try</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>حد للتجربة</translation>
    </message>
    <message>
        <source>Apply to the station</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>تطبيق على المحطة</translation>
    </message>
    <message>
        <source>limit</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>الحد</translation>
    </message>
    <message>
        <source>What if</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>ماذا لو</translation>
    </message>
    <message>
        <source>At {limit}: {retakes:,} of {images:,} images to retake; {errors:,} of {pairs:,} pairs fail to match.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>عند {limit}: صور تُعاد {retakes:,} من {images:,}؛ أزواج لا تتطابق {errors:,} من {pairs:,}.</translation>
    </message>
    <message>
        <source>The station&apos;s limit for {measure} is now {limit}.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>أصبح حد المحطة لمقياس «{measure}» {limit}.</translation>
    </message>
    <message>
        <source>Choose what to audit. Images are checked for quality, fakes and label errors.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>اختر ما تريد تدقيقه. تُفحص الصور من حيث الجودة والتزييف وأخطاء الوسم.</translation>
    </message>
    <message>
        <source>{title}: {usable:,} of {images:,} images usable; findings: {findings:,}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>{title}: الصور الصالحة {usable:,} من {images:,}؛ الملاحظات: {findings:,}.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>الصور</translation>
    </message>
    <message>
        <source>With eye images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>مع صور العيون</translation>
    </message>
    <message>
        <source>Save report…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>حفظ التقرير…</translation>
    </message>
    <message>
        <source>The chosen image</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>الصورة المختارة</translation>
    </message>
    <message>
        <source>The image that it is held against</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>الصورة المقارَن بها</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>تم حفظ {path}.</translation>
    </message>
    <message>
        <source>This gallery</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>هذا المعرض</translation>
    </message>
    <message>
        <source>A folder…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>مجلد…</translation>
    </message>
    <message>
        <source>A manifest or recording…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>ملف بيان أو مقطع…</translation>
    </message>
    <message>
        <source>Save the report in</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>حفظ التقرير في</translation>
    </message>
    <message>
        <source>The station&apos;s limits have changed since. Audit again to judge by them.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>تغيّرت حدود المحطة منذ ذلك الحين. أعد التدقيق للحكم بها.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>تتعذر القراءة</translation>
    </message>
    <message>
        <source>Audit a folder</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>تدقيق مجلد</translation>
    </message>
    <message>
        <source>Audit a file</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>تدقيق ملف</translation>
    </message>
    <message>
        <source>Choose a manifest, or a folder with a folder for each subject, then press Evaluate.
With none chosen, it uses the images in this gallery.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>اختر ملف بيان أو مجلدًا فيه مجلد لكل شخص، ثم اضغط «التقييم».
إن لم تختر شيئًا استُخدمت صور هذا المعرض.</translation>
    </message>
    <message>
        <source>Choose a manifest with a date or a session column, then press Study ageing.
With none chosen, the study uses this gallery&apos;s match history.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>اختر ملف بيان فيه عمود للتاريخ أو الجلسة، ثم اضغط «دراسة التقادم».
إن لم تختر شيئًا استُخدم تاريخ التطابقات في هذا المعرض.</translation>
    </message>
    <message>
        <source>Error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>معدلات الخطأ</translation>
    </message>
    <message>
        <source>Worst pairs</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>أسوأ الأزواج</translation>
    </message>
    <message>
        <source>Ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>التقادم</translation>
    </message>
    <message>
        <source>{gallery}: images from one sitting match more easily</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{gallery}: صور الجلسة الواحدة تتطابق بسهولة أكبر</translation>
    </message>
    <message>
        <source>Manifests ({patterns})</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>ملفات البيان ({patterns})</translation>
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
        <translation>الصور المراد تقييمها</translation>
    </message>
    <message>
        <source>A manifest or a folder; empty for this gallery</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>ملف بيان أو مجلد؛ فارغ لهذا المعرض</translation>
    </message>
    <message>
        <source>The demo&apos;s simulated people</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>أشخاص العرض التجريبي</translation>
    </message>
    <message>
        <source>Study ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>دراسة التقادم</translation>
    </message>
    <message>
        <source>Method shown</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>الطريقة المعروضة</translation>
    </message>
    <message>
        <source>Simulated eyes, which say nothing about real error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>عيون محاكاة لا تدل على معدلات الخطأ الحقيقية</translation>
    </message>
    <message>
        <source>Encoder</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>المرمِّز</translation>
    </message>
    <message>
        <source>Segmenter</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>المجزِّئ</translation>
    </message>
    <message>
        <source>Manifest…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>ملف بيان…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>مجلد…</translation>
    </message>
    <message>
        <source>Choose a folder with a folder for each subject</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>اختر مجلدًا فيه مجلد لكل شخص</translation>
    </message>
    <message>
        <source>Choose a manifest</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>اختر ملف بيان</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>جارٍ عدّ الأخطاء</translation>
    </message>
    <message>
        <source>Second against first: {changes} · Roll {roll:+.0f}°</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>الثانية مقابل الأولى: {changes} · الميل بالدرجات {roll:+.0f}</translation>
    </message>
    <message>
        <source>One of the images shows no iris.</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>لا تظهر قزحية في إحدى الصورتين.</translation>
    </message>
    <message>
        <source>{measure} {change:+.1f}</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>{measure} {change:+.1f}</translation>
    </message>
    <message>
        <source>First image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>الصورة الأولى من الزوج</translation>
    </message>
    <message>
        <source>Second image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>الصورة الثانية من الزوج</translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>{value} (من {low} إلى {high})</translation>
    </message>
    <message>
        <source>Drag a line to try another threshold. The station keeps its own. Click a plot for the worst pairs.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>اسحب خطًا لتجربة عتبة أخرى، وتبقى عتبة المحطة كما هي. انقر رسمًا لعرض أسوأ الأزواج.</translation>
    </message>
    <message>
        <source>{images} enrolled: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>الصور المسجّلة {images}: {change}</translation>
    </message>
    <message>
        <source>Distances</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>المسافات</translation>
    </message>
    <message>
        <source>Errors by threshold</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>الأخطاء حسب العتبة</translation>
    </message>
    <message>
        <source>Detection error trade-off</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>منحنى مفاضلة الأخطاء</translation>
    </message>
    <message>
        <source>At {threshold:.3f}: false matches {false_matches:,} of {impostors:,}, false non-matches {misses:,} of {genuine:,}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>عند {threshold:.3f}: تطابق خاطئ {false_matches:,} من {impostors:,}، وعدم تطابق خاطئ {misses:,} من {genuine:,}</translation>
    </message>
    <message>
        <source>Kind of pair</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>نوع الزوج</translation>
    </message>
    <message>
        <source>No such pairs</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>لا أزواج من هذا النوع</translation>
    </message>
    <message>
        <source>Distances by lapse</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>المسافات حسب المدة</translation>
    </message>
    <message>
        <source>Change in false non-matches</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>التغيّر في عدم التطابق الخاطئ</translation>
    </message>
    <message>
        <source>Subject</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>الشخص</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>قصيرة</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>طويلة</translation>
    </message>
    <message>
        <source>Drift</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>الانجراف</translation>
    </message>
    <message>
        <source>Unusual</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>غير معتاد</translation>
    </message>
    <message>
        <source>Change in distance, as seen: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>التغيّر المرصود في المسافة: {change}</translation>
    </message>
    <message>
        <source>Allowing for conditions: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>بعد مراعاة الظروف: {change}</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Same eye, furthest apart</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>العين نفسها، الأبعد</translation>
    </message>
    <message>
        <source>Different eyes, closest together</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>عينان مختلفتان، الأقرب</translation>
    </message>
    <message>
        <source>Subjects who drift most</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>الأشخاص الأكثر انجرافًا</translation>
    </message>
    <message>
        <source>A lapse of more than {days:g} days is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>المدة طويلة إذا زاد عدد أيامها على {days:g}.</translation>
    </message>
    <message>
        <source>A lapse between two sessions is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>المدة بين جلستين تُعدّ طويلة.</translation>
    </message>
    <message>
        <source>No pictures are kept</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>لا صور محفوظة</translation>
    </message>
    <message>
        <source>Decidability (d&apos;)</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>قابلية الفصل (d′)</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>لا مقاطع بعد. زر «تصوير» (F9) يحفظ ما تراه الكاميرا مشفّرًا إلى أن تحذفه.</translation>
    </message>
    <message>
        <source>Recordings ({patterns})</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>المقاطع ({patterns})</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>المقطع</translation>
    </message>
    <message>
        <source>Go to a person</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>الانتقال إلى شخص</translation>
    </message>
    <message>
        <source>Measure on the timeline</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>المقياس على الخط الزمني</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>الإطار</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Use as the camera</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>استخدامه كاميرا</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>✕ refused frame    ▼ event</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>✕ إطار مرفوض    ▼ حدث</translation>
    </message>
    <message>
        <source>Frames: {count:,}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>الإطارات: {count:,}</translation>
    </message>
    <message>
        <source>This recording holds no frames.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>لا إطارات في هذا المقطع.</translation>
    </message>
    <message>
        <source>Recorded frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>إطار مصوّر</translation>
    </message>
    <message>
        <source>What had just happened</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>ما حدث قبيل ذلك</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{date}، {time}</translation>
    </message>
    <message>
        <source>Choose a visit</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>اختر زيارة</translation>
    </message>
    <message>
        <source>Nobody is named</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>لم يُسمَّ أحد</translation>
    </message>
    <message>
        <source>{time} · {person}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{time} · {person}</translation>
    </message>
    <message>
        <source>The recording is now the camera. Setup changes it back.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>أصبح المقطع هو الكاميرا. يمكن الرجوع من «الإعداد».</translation>
    </message>
    <message>
        <source>Click again to delete for good</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>انقر مجددًا للحذف نهائيًا</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>فتح ملف آخر…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>فتح مقطع</translation>
    </message>
    <message>
        <source>Timeline of the recording</source>
        <extracomment>gui/pages/review/timeline_plot.py</extracomment>
        <translation>الخط الزمني للمقطع</translation>
    </message>
    <message>
        <source>The eye showed signs of life.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>أظهرت العين علامات حياة.</translation>
    </message>
    <message>
        <source>It looked like a fake.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>بدت مزيفة.</translation>
    </message>
    <message>
        <source>No sign of life had been seen yet.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>لم تكن قد ظهرت علامة حياة بعد.</translation>
    </message>
    <message>
        <source>✕ Refused, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✕ مرفوض، عند {time}</translation>
    </message>
    <message>
        <source>{measure}: {value:.1f} {unit}, needed {limit}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>{measure}: {value:.1f} {unit}، والمطلوب {limit}</translation>
    </message>
    <message>
        <source>Score: {score:.0f}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>الدرجة: {score:.0f}</translation>
    </message>
    <message>
        <source>✓ Usable, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✓ صالح، عند {time}</translation>
    </message>
    <message>
        <source>the ID {subject} is held for review, and a supervisor must decide that case first</source>
        <extracomment>Refusal.HELD</extracomment>
        <translation>المعرّف {subject} معلّق للمراجعة، وعلى مشرف أن يبتّ في حالته أولًا</translation>
    </message>
    <message>
        <source>operator</source>
        <extracomment>Role.OPERATOR</extracomment>
        <translation>مشغّل</translation>
    </message>
    <message>
        <source>supervisor</source>
        <extracomment>Role.SUPERVISOR</extracomment>
        <translation>مشرف</translation>
    </message>
    <message>
        <source>auditor</source>
        <extracomment>Role.AUDITOR</extracomment>
        <translation>مدقّق</translation>
    </message>
    <message>
        <source>owner</source>
        <extracomment>Role.OWNER</extracomment>
        <translation>مالك</translation>
    </message>
    <message>
        <source>one person may be under two IDs</source>
        <extracomment>CaseKind.DUPLICATE</extracomment>
        <translation>قد يكون لشخص واحد معرّفان</translation>
    </message>
    <message>
        <source>two people may be under one ID</source>
        <extracomment>CaseKind.SHARED_ID</extracomment>
        <translation>قد يكون لشخصين معرّف واحد</translation>
    </message>
    <message>
        <source>this ID was erased at one station and enrolled at another</source>
        <extracomment>CaseKind.ERASED_ID</extracomment>
        <translation>مُحي هذا المعرّف في محطة وسُجّل في أخرى</translation>
    </message>
    <message>
        <source>this record holds eyes that do not match each other</source>
        <extracomment>CaseKind.MIXED_EYES</extracomment>
        <translation>في هذا القيد عيون غير متطابقة</translation>
    </message>
    <message>
        <source>two stations gave this person different details</source>
        <extracomment>CaseKind.DETAILS_DIFFER</extracomment>
        <translation>أعطت محطتان هذا الشخص بيانات مختلفة</translation>
    </message>
    <message>
        <source>enrolled with a poor image or a missing eye</source>
        <extracomment>CaseKind.EXCEPTION</extracomment>
        <translation>سُجّل بصورة رديئة أو بعين مفقودة</translation>
    </message>
    <message>
        <source>an audit found something</source>
        <extracomment>CaseKind.FINDING</extracomment>
        <translation>كشف التدقيق عن ملاحظة</translation>
    </message>
    <message>
        <source>a station&apos;s log no longer holds what it sent before</source>
        <extracomment>CaseKind.LOG_DIFFERS</extracomment>
        <translation>لم يعد سجل إحدى المحطات يضم ما أرسلته سابقًا</translation>
    </message>
    <message>
        <source>merged</source>
        <extracomment>CaseDecision.MERGE</extracomment>
        <translation>دمج</translation>
    </message>
    <message>
        <source>split</source>
        <extracomment>CaseDecision.SPLIT</extracomment>
        <translation>فصل</translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>CaseDecision.CORRECT</extracomment>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>dismissed</source>
        <extracomment>CaseDecision.DISMISS</extracomment>
        <translation>صرف النظر</translation>
    </message>
    <message>
        <source>erased, as another station asked</source>
        <extracomment>Action.ERASURE_RECEIVED</extracomment>
        <translation>محو بطلب من محطة أخرى</translation>
    </message>
    <message>
        <source>enrolment at the camera ended</source>
        <extracomment>Action.ATTEMPT</extracomment>
        <translation>انتهاء تسجيل بالكاميرا</translation>
    </message>
    <message>
        <source>ID corrected</source>
        <extracomment>Action.CORRECT_ID</extracomment>
        <translation>تصحيح معرّف</translation>
    </message>
    <message>
        <source>fields changed</source>
        <extracomment>Action.FIELDS_CHANGED</extracomment>
        <translation>تغيير حقول</translation>
    </message>
    <message>
        <source>records merged</source>
        <extracomment>Action.MERGE</extracomment>
        <translation>دمج قيدين</translation>
    </message>
    <message>
        <source>record split</source>
        <extracomment>Action.SPLIT</extracomment>
        <translation>فصل قيد</translation>
    </message>
    <message>
        <source>case decided</source>
        <extracomment>Action.CASE_DECIDED</extracomment>
        <translation>البتّ في حالة</translation>
    </message>
    <message>
        <source>bundle written</source>
        <extracomment>Action.SEND</extracomment>
        <translation>إنشاء حزمة</translation>
    </message>
    <message>
        <source>bundle received</source>
        <extracomment>Action.RECEIVE</extracomment>
        <translation>استلام حزمة</translation>
    </message>
    <message>
        <source>setting changed</source>
        <extracomment>Action.SETTING_CHANGED</extracomment>
        <translation>تغيير إعداد</translation>
    </message>
    <message>
        <source>account added</source>
        <extracomment>Action.ACCOUNT_ADDED</extracomment>
        <translation>إضافة حساب</translation>
    </message>
    <message>
        <source>account removed</source>
        <extracomment>Action.ACCOUNT_REMOVED</extracomment>
        <translation>إزالة حساب</translation>
    </message>
    <message>
        <source>password changed</source>
        <extracomment>Action.PASSWORD_CHANGED</extracomment>
        <translation>تغيير كلمة مرور</translation>
    </message>
    <message>
        <source>signed in</source>
        <extracomment>Action.SIGN_IN</extracomment>
        <translation>دخول</translation>
    </message>
    <message>
        <source>wrong password given</source>
        <extracomment>Action.SIGN_IN_FAILED</extracomment>
        <translation>كلمة مرور خاطئة</translation>
    </message>
    <message>
        <source>break in the log accepted</source>
        <extracomment>Action.LOG_BREAK_ACCEPTED</extracomment>
        <translation>قبول انقطاع في السجل</translation>
    </message>
    <message>
        <source>saved</source>
        <extracomment>AttemptOutcome.SAVED</extracomment>
        <translation>حُفظ</translation>
    </message>
    <message>
        <source>cancelled</source>
        <extracomment>AttemptOutcome.CANCELLED</extracomment>
        <translation>أُلغي</translation>
    </message>
    <message>
        <source>given up, since no image would do</source>
        <extracomment>AttemptOutcome.FAILED</extracomment>
        <translation>تُرك لعدم وجود صورة صالحة</translation>
    </message>
    <message>
        <source>neither eye can be enrolled</source>
        <extracomment>AttemptOutcome.NO_EYES</extracomment>
        <translation>يتعذر تسجيل أي من العينين</translation>
    </message>
    <message>
        <source>stopped, since they are already enrolled</source>
        <extracomment>AttemptOutcome.DUPLICATE</extracomment>
        <translation>أُوقف لأن الشخص مسجّل من قبل</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>Arrival.ADDED</extracomment>
        <translation>أُضيف</translation>
    </message>
    <message>
        <source>updated</source>
        <extracomment>Arrival.UPDATED</extracomment>
        <translation>حُدّث</translation>
    </message>
    <message>
        <source>unchanged</source>
        <extracomment>Arrival.UNCHANGED</extracomment>
        <translation>دون تغيير</translation>
    </message>
    <message>
        <source>in conflict, and waiting for review</source>
        <extracomment>Arrival.CONFLICT</extracomment>
        <translation>متعارض، بانتظار المراجعة</translation>
    </message>
    <message>
        <source>matches a record that is held for review</source>
        <extracomment>SearchOutcome.HELD</extracomment>
        <translation>يطابق قيدًا معلّقًا للمراجعة</translation>
    </message>
    <message>
        <source>No challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>بلا تحدٍّ</translation>
    </message>
    <message>
        <source>Look challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>تحدي النظر</translation>
    </message>
    <message>
        <source>Light challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>تحدي الضوء</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>{done} من {needed}</translation>
    </message>
    <message>
        <source>Challenge to show</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>التحدي المعروض</translation>
    </message>
    <message>
        <source>The challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>التحدي</translation>
    </message>
    <message>
        <source>Answered</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>تم اجتيازه</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>مرفوض</translation>
    </message>
    <message>
        <source>Waiting for an eye</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>بانتظار عين</translation>
    </message>
    <message>
        <source>✓ The pupil narrowed</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>✓ ضاقت الحدقة</translation>
    </message>
    <message>
        <source>Pupil size, as the screen brightens</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>حجم الحدقة مع سطوع الشاشة</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a print.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>تفاصيلها الدقيقة أشبه بصورة مطبوعة.</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a screen.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>تفاصيلها الدقيقة أشبه بشاشة.</translation>
    </message>
    <message>
        <source>Its pattern is most like that of a textured contact lens.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>نمطها أشبه بعدسة لاصقة منقوشة.</translation>
    </message>
    <message>
        <source>It is most like an artificial eye.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>هي أشبه بعين اصطناعية.</translation>
    </message>
    <message>
        <source>The pattern stayed put as the pupil moved, as a textured lens does.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>بقي النمط ثابتًا مع حركة الحدقة، كما في العدسة المنقوشة.</translation>
    </message>
    <message>
        <source>Waiting for a sign of life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>بانتظار علامة حياة.</translation>
    </message>
    <message>
        <source>Reason for trusting this eye</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>سبب الوثوق بهذه العين</translation>
    </message>
    <message>
        <source>Why is this eye real? Then Enter.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>لماذا هذه العين حقيقية؟ ثم Enter.</translation>
    </message>
    <message>
        <source>Override…</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>تجاوز…</translation>
    </message>
    <message>
        <source>A scanner&apos;s captures are checked for fakes one at a time.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>تُفحص لقطات الماسح واحدة واحدة لكشف التزييف.</translation>
    </message>
    <message>
        <source>No eye is in view.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>لا تظهر أي عين.</translation>
    </message>
    <message>
        <source>⚠ Trusted by the operator: {reason}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>⚠ وثق بها المشغّل: {reason}</translation>
    </message>
    <message>
        <source>✓ A living eye: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✓ عين حية: {signs}</translation>
    </message>
    <message>
        <source>✕ Refused: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✕ مرفوضة: {signs}</translation>
    </message>
    <message>
        <source>A still is checked for fakes, but cannot show life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>تُفحص الصورة الثابتة لكشف التزييف، لكنها لا تُثبت الحياة.</translation>
    </message>
    <message>
        <source>Waiting for the challenge to be answered.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>بانتظار الاستجابة للتحدي.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <extracomment>auditing/audit.py</extracomment>
        <translation>جارٍ التحليل</translation>
    </message>
    <message>
        <source>Comparing</source>
        <extracomment>classic/codes.py</extracomment>
        <translation>تجري المقارنة</translation>
    </message>
    <message>
        <source>Studying</source>
        <extracomment>evaluation/ageing/study.py</extracomment>
        <translation>تجري الدراسة</translation>
    </message>
    <message>
        <source>Find the iris</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>إيجاد القزحية</translation>
    </message>
    <message>
        <source>The iris lies between two outlines. In infrared light, even a dark one shows its pattern.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>تقع القزحية بين حدّين. وفي الأشعة تحت الحمراء يظهر نمطها ولو كانت داكنة.</translation>
    </message>
    <message>
        <source>Unwrap it</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>بسطها</translation>
    </message>
    <message>
        <source>The ring becomes a strip of one size, however wide the pupil is. Lids, lashes and glints are masked.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>تصير الحلقة شريطًا ثابت الحجم مهما اتسعت الحدقة. وتُحجب الجفون والرموش واللمعات.</translation>
    </message>
    <message>
        <source>Turn it into bits</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>تحويلها إلى بتات</translation>
    </message>
    <message>
        <source>Each bit says which way the pattern ripples there. Fragile bits could go either way, and are left out.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>يبيّن كل بت اتجاه تموّج النمط في موضعه. أما البتات الهشة فقد تنقلب، لذا تُستبعد.</translation>
    </message>
    <message>
        <source>Fetch the other code</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>جلب الرمز الآخر</translation>
    </message>
    <message>
        <source>It was made in the same way from another picture, and is turned to line up with this one.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>صُنع بالطريقة نفسها من صورة أخرى، ويُدار ليحاذي هذا الرمز.</translation>
    </message>
    <message>
        <source>Count the bits that differ</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>عدّ البتات المختلفة</translation>
    </message>
    <message>
        <source>Two pictures of one eye differ in few bits. Two different eyes differ in nearly half.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>تختلف صورتا العين الواحدة في بتات قليلة، وتختلف العينان المختلفتان في نحو النصف.</translation>
    </message>
    <message>
        <source>Try every turn</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>تجربة كل زاوية</translation>
    </message>
    <message>
        <source>A head may be tilted. The same eye fits sharply at one angle, and a different eye fits at none.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>قد يكون الرأس مائلًا. العين نفسها تنطبق بوضوح عند زاوية واحدة، وغيرها لا ينطبق عند أي زاوية.</translation>
    </message>
    <message>
        <source>Decide</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>القرار</translation>
    </message>
    <message>
        <source>The dot is this comparison. Drag the threshold right and strangers match; left, and people are missed.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>النقطة هي هذه المقارنة. اسحب العتبة يمينًا فيتطابق الغرباء، ويسارًا فيفوت أصحاب الحق.</translation>
    </message>
    <message>
        <source>How the comparison is made</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>كيف تجري المقارنة</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Distance at each turn</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>المسافة عند كل زاوية</translation>
    </message>
    <message>
        <source>Misses: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>الفائت: {count:,} من {pairs:,}</translation>
    </message>
    <message>
        <source>False matches: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>تطابق خاطئ: {count:,} من {pairs:,}</translation>
    </message>
    <message>
        <source>Threshold {threshold:.3f}: drag it</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>العتبة {threshold:.3f}: اسحبها</translation>
    </message>
    <message>
        <source>Trying {tried:.3f}. The station keeps {own:.3f}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>تجربة {tried:.3f}. وتبقى المحطة على {own:.3f}</translation>
    </message>
    <message>
        <source>Where it lands</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>أين تقع</translation>
    </message>
    <message>
        <source>The gallery has no pairs yet. The demo brings some.</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>لا أزواج في المعرض بعد. العرض التجريبي يوفّر بعضها.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>محاكاة</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>إعادة عرض</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>تجميد</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Two files…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>ملفان…</translation>
    </message>
    <message>
        <source>✓ Saved {file}. Only you can read it.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>✓ تم حفظ {file}. لا يقرؤه أحد غيرك.</translation>
    </message>
    <message>
        <source>Save the picture. It holds an iris, which can identify its owner.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>حفظ الصورة. فيها قزحية قد تكشف هوية صاحبها.</translation>
    </message>
    <message>
        <source>Two image files can be compared, not {count}.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>يمكن مقارنة صورتين، لا {count}.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>تجري المقارنة…</translation>
    </message>
    <message>
        <source>Go live</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>عرض مباشر</translation>
    </message>
    <message>
        <source>Now drop or choose the second image.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>أفلت الصورة الثانية الآن أو اخترها.</translation>
    </message>
    <message>
        <source>Choose two images to compare</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>اختر صورتين للمقارنة</translation>
    </message>
    <message>
        <source>⚠ Not compared</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>⚠ لم تُقارَن</translation>
    </message>
    <message>
        <source>Frozen</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>مجمّد</translation>
    </message>
    <message>
        <source>Bits that differ</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>البتات المختلفة</translation>
    </message>
    <message>
        <source>Pink: {share:.1%} of {bits:,}</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>الوردي: {share:.1%} من {bits:,}</translation>
    </message>
    <message>
        <source>The iris, unwrapped</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>القزحية مبسوطة</translation>
    </message>
    <message>
        <source>Blue: masked</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>الأزرق: محجوب</translation>
    </message>
    <message>
        <source>Its code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>رمزها</translation>
    </message>
    <message>
        <source>Orange: fragile bits</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>البرتقالي: بتات هشة</translation>
    </message>
    <message>
        <source>The second eye&apos;s code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>رمز العين الثانية</translation>
    </message>
    <message>
        <source>The enrolled code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>الرمز المسجّل</translation>
    </message>
    <message>
        <source>The first eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>العين الأولى</translation>
    </message>
    <message>
        <source>The second eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>العين الثانية</translation>
    </message>
    <message>
        <source>The eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>العين</translation>
    </message>
    <message>
        <source>No iris is found.</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>لم يُعثر على قزحية.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>شخص آخر</translation>
    </message>
    <message>
        <source>{place}.  {who}, left eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}، العين اليسرى</translation>
    </message>
    <message>
        <source>{place}.  {who}, right eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}، العين اليمنى</translation>
    </message>
    <message>
        <source>{place}.  {who}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}</translation>
    </message>
    <message>
        <source>Claimed ID</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>المعرّف المدّعى</translation>
    </message>
    <message>
        <source>Type an ID and Enter to verify it</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>اكتب معرّفًا ثم Enter للتحقق منه</translation>
    </message>
    <message>
        <source>Where the irises agree</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>مواضع توافق القزحيتين</translation>
    </message>
    <message>
        <source>Light green: agrees. Dark red: no better than chance. Grey: not compared.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>الأخضر الفاتح: توافق. الأحمر الداكن: كالمصادفة. الرمادي: لم يُقارَن.</translation>
    </message>
    <message>
        <source>Refresh the enrolled eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>تجديد العين المسجّلة</translation>
    </message>
    <message>
        <source>Replace this eye&apos;s stored images with the best of this visit. It needs a strong, live match.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>يستبدل بصور هذه العين أفضل صور هذه الزيارة. يلزم تطابق قوي ومباشر.</translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>الأقرب</translation>
    </message>
    <message>
        <source>━ Same eye: {same:,}    ┅ Different eyes: {different:,}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>━ العين نفسها: {same:,}    ┅ عيون مختلفة: {different:,}</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Refreshed the enrolled eye of {id}.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>جُدّدت العين المسجّلة للمعرّف {id}.</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>اضغط Enter</translation>
    </message>
    <message>
        <source>Enter verifies this ID. Clear the box to search everyone.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>اضغط Enter للتحقق من هذا المعرّف، أو أفرغ الخانة للبحث في الجميع.</translation>
    </message>
    <message>
        <source>Part of the iris, enlarged. Prints, screens and lenses can leave dots, grids or edges.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>جزء مكبّر من القزحية. قد تترك المطبوعات والشاشات والعدسات نقاطًا أو شبكات أو حوافّ.</translation>
    </message>
    <message>
        <source>Distances in this gallery</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>المسافات في هذا المعرض</translation>
    </message>
    <message>
        <source>Distances of genuine and impostor pairs</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>مسافات الأزواج الأصيلة والدخيلة</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>العتبة</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet. Open Enrol to add the first person.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لم يُسجَّل أحد بعد. افتح «التسجيل» لإضافة أول شخص.</translation>
    </message>
    <message>
        <source>Distance {distance:.3f}. A match needs {threshold:.3f} or less.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>المسافة {distance:.3f}. يتطلب التطابق {threshold:.3f} أو أقل.</translation>
    </message>
    <message>
        <source>The distance to the closest enrolled eye, and a map of where the two agree, appear here.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>تظهر هنا المسافة إلى أقرب عين مسجّلة وخريطة لمواضع توافقهما.</translation>
    </message>
    <message>
        <source>No camera</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لا توجد كاميرا</translation>
    </message>
    <message>
        <source>Plug one in, or drop two image files here to compare them.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>وصّل واحدة، أو أفلت هنا صورتين لمقارنتهما.</translation>
    </message>
    <message>
        <source>No picture</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لا صورة</translation>
    </message>
    <message>
        <source>Nobody can be recognised until the camera works.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لا يمكن التعرّف على أحد حتى تعمل الكاميرا.</translation>
    </message>
    <message>
        <source>⚠ Cannot tell</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ يتعذر الجزم</translation>
    </message>
    <message>
        <source>No iris is found in {file}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لم يُعثر على قزحية في {file}.</translation>
    </message>
    <message>
        <source>Why: {cause}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>السبب: {cause}.</translation>
    </message>
    <message>
        <source>✓ The same eye</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✓ العين نفسها</translation>
    </message>
    <message>
        <source>✕ Different eyes</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ عينان مختلفتان</translation>
    </message>
    <message>
        <source>But {file} looks like a fake, and a station would refuse it.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لكن {file} يبدو مزيفًا، وسترفضه المحطة.</translation>
    </message>
    <message>
        <source>Chance that a stranger comes this close: {odds}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>احتمال أن يقترب غريب إلى هذا الحد: {odds}.</translation>
    </message>
    <message>
        <source>Eyes searched: {count:,}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>العيون المشمولة بالبحث: {count:,}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جارٍ البدء…</translation>
    </message>
    <message>
        <source>Waiting for the camera&apos;s first picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>بانتظار أول صورة من الكاميرا.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Verifying {id}. Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جارٍ التحقق من {id}. انظر إلى الكاميرا.</translation>
    </message>
    <message>
        <source>Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>انظر إلى الكاميرا.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جارٍ البحث…</translation>
    </message>
    <message>
        <source>Verifying {id}. Follow the instruction on the picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جارٍ التحقق من {id}. اتبع التعليمات على الصورة.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>جارٍ الفحص…</translation>
    </message>
    <message>
        <source>⚠ Matches two people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ يطابق شخصين</translation>
    </message>
    <message>
        <source>⚠ Matches {count} people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ يطابق عدة أشخاص ({count})</translation>
    </message>
    <message>
        <source>Nobody is named. One person may be enrolled twice; check these records.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لم يُسمَّ أحد. قد يكون شخص مسجّلًا مرتين؛ راجع هذه القيود.</translation>
    </message>
    <message>
        <source>No such ID</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>معرّف غير موجود</translation>
    </message>
    <message>
        <source>Nobody is enrolled as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لا أحد مسجّل بالمعرّف {id}.</translation>
    </message>
    <message>
        <source>✕ Possible fake</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ تزييف محتمل</translation>
    </message>
    <message>
        <source>Verified as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>تم التحقق من أنه {id}.</translation>
    </message>
    <message>
        <source>Recognised as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>تم التعرّف عليه: {id}.</translation>
    </message>
    <message>
        <source>✕ Not verified</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ لم يثبت التحقق</translation>
    </message>
    <message>
        <source>This eye is not {id}&apos;s.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>هذه ليست عين {id}.</translation>
    </message>
    <message>
        <source>This eye is not in the gallery.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>هذه العين ليست في المعرض.</translation>
    </message>
    <message>
        <source>✕ Not recognised</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ غير معروف</translation>
    </message>
    <message>
        <source>Each frame is another try, so the threshold tightens as you look.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>كل إطار محاولة جديدة، فتضيق العتبة مع استمرار النظر.</translation>
    </message>
    <message>
        <source>Keep looking into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>واصل النظر إلى الكاميرا.</translation>
    </message>
    <message>
        <source>Whoever looks into the camera is searched for. To check a claim instead, type the ID and press Enter.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>يُبحث عن كل من ينظر إلى الكاميرا. وللتحقق من هوية مدّعاة، اكتب المعرّف واضغط Enter.</translation>
    </message>
    <message>
        <source>A name needs three frames that agree and a sign of life, such as a blink. Every answer is logged.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>يتطلب إظهار الاسم ثلاثة إطارات متوافقة وعلامة حياة كطرفة عين. وتُدوَّن كل نتيجة.</translation>
    </message>
    <message>
        <source>The distance says how unlike two irises are: 0 is alike, and different eyes give about 0.44.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>تبيّن المسافة مدى اختلاف قزحيتين: 0 للتماثل، ونحو 0.44 للعينين المختلفتين.</translation>
    </message>
    <message>
        <source>A match needs a distance under the threshold, which tightens in a large gallery, and with each frame.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>يتطلب التطابق مسافة دون العتبة، وهي تضيق في المعرض الكبير ومع كل إطار.</translation>
    </message>
    <message>
        <source>If one eye matches two people, nobody is named. Look at both records under Gallery.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>إن طابقت عين شخصين فلا يُسمّى أحد. راجع القيدين في «المعرض».</translation>
    </message>
    <message>
        <source>If a real eye is called a fake, a textured contact lens may be the cause. Ask for it to be taken out.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>إن عُدّت عين حقيقية مزيفة فقد يكون السبب عدسة لاصقة منقوشة. اطلب نزعها.</translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, record their consent and start. The station takes each eye when it is good enough.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>أدخل معرّف الشخص ودوّن موافقته ثم ابدأ. تلتقط المحطة كل عين متى كانت صورتها جيدة.</translation>
    </message>
    <message>
        <source>Check each picture, then accept it or take it again. An eye that cannot be shown can be marked missing.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>افحص كل صورة ثم اقبلها أو أعدها. والعين التي يتعذر إظهارها يمكن وسمها بأنها مفقودة.</translation>
    </message>
    <message>
        <source>If an eye is already enrolled, both pictures are shown. Cancel, or give a reason and go on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>إن كانت العين مسجّلة من قبل عُرضت الصورتان. ألغِ، أو اذكر سببًا وتابع.</translation>
    </message>
    <message>
        <source>Nothing about the person is stored until the last step, unless you are recording.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>لا يُحفظ شيء عن الشخص قبل الخطوة الأخيرة، إلا إذا كان التصوير جاريًا.</translation>
    </message>
    <message>
        <source>Erasing removes a person for good, with their recorded frames. Backups made earlier still hold them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>المحو يزيل الشخص نهائيًا مع إطاراته المصوّرة. لكنه يبقى في النسخ الاحتياطية السابقة.</translation>
    </message>
    <message>
        <source>Play back what was recorded, to see why a capture or a search went as it did.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>شغّل ما صُوّر لتعرف لماذا جرى التقاط أو بحث على ذلك النحو.</translation>
    </message>
    <message>
        <source>Recordings are encrypted, and are made only while Record is on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>المقاطع مشفّرة، ولا تُصوَّر إلا وزر «تصوير» مفعّل.</translation>
    </message>
    <message>
        <source>Check a gallery or a folder for poor images and wrong labels. Choose a finding to see its pictures.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>افحص معرضًا أو مجلدًا بحثًا عن صور رديئة ووسوم خاطئة. اختر ملاحظة لرؤية صورها.</translation>
    </message>
    <message>
        <source>An audit changes no image and no record.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>لا يغيّر التدقيق أي صورة أو قيد.</translation>
    </message>
    <message>
        <source>Measure how often the station errs on a set of labelled images.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>قِس معدل خطأ المحطة على مجموعة صور موسومة.</translation>
    </message>
    <message>
        <source>A false match takes two eyes for one. A miss, or false non-match, takes one eye for two.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>التطابق الخاطئ يحسب العينين عينًا واحدة. والتفويت، أي عدم التطابق الخاطئ، يحسب العين الواحدة عينين.</translation>
    </message>
    <message>
        <source>A small set cannot show a rare error, so read each rate with its interval.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>المجموعة الصغيرة لا تُظهر الخطأ النادر، فاقرأ كل معدل مع فترة ثقته.</translation>
    </message>
    <message>
        <source>Choose and test the camera, and set how strict the station is.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>اختر الكاميرا واختبرها، واضبط صرامة المحطة.</translation>
    </message>
    <message>
        <source>A lower false match rate keeps more strangers out, and misses a few more of the right people.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>خفض معدل التطابق الخاطئ يمنع غرباء أكثر، ويفوّت عددًا أكبر قليلًا من أصحاب الحق.</translation>
    </message>
    <message>
        <source>A challenge asks the eye to look aside or to answer a light, which a photograph or a video cannot do.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>يطلب التحدي من العين النظر جانبًا أو الاستجابة لضوء، وهذا ما لا تقدر عليه صورة أو فيديو.</translation>
    </message>
    <message>
        <source>This page shows how the eye at the camera is compared. Next and Back go through it a step at a time.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>تبيّن هذه الصفحة كيف تُقارَن العين التي أمام الكاميرا. تنقّل خطوة خطوة بزرّي «التالي» و«السابق».</translation>
    </message>
    <message>
        <source>The code has four layers, of which one is drawn. The count of differing bits is over all four.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>للرمز أربع طبقات تُرسم واحدة منها. وتُعدّ البتات المختلفة في الأربع كلها.</translation>
    </message>
    <message>
        <source>The distance comes from that count, and allows for how many bits there were and how sharp the images are.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>تُحسب المسافة من ذلك العدد، مع مراعاة عدد البتات ووضوح الصورتين.</translation>
    </message>
    <message>
        <source>Drag the threshold, or use the left and right arrow keys. Home puts it back. The station&apos;s own never moves.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>اسحب العتبة أو استخدم سهمي اليسار واليمين. ومفتاح Home يعيدها. أما عتبة المحطة فلا تتغير.</translation>
    </message>
    <message>
        <source>Drop two image files on the window to compare them with no camera.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>أفلت صورتين على النافذة لمقارنتهما دون كاميرا.</translation>
    </message>
    <message>
        <source>An iris code can identify its owner. Showing or saving an enrolled one is logged as an export.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>قد يكشف رمز القزحية هوية صاحبه. ويُدوَّن عرض رمز مسجّل أو حفظه على أنه تصدير.</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Help: {page}</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>مساعدة: {page}</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern. Add light, and lower the camera&apos;s gain.</source>
        <extracomment>Advice.NOISY</extracomment>
        <translation>التشويش يخفي نمط القزحية. زد الإضاءة واخفض كسب الكاميرا.</translation>
    </message>
    <message>
        <source>No iris was found in this picture.</source>
        <extracomment>FileAdvice.NO_IRIS</extracomment>
        <translation>لم يُعثر على قزحية في هذه الصورة.</translation>
    </message>
    <message>
        <source>The picture is too dark. Use one taken with more light.</source>
        <extracomment>FileAdvice.TOO_DARK</extracomment>
        <translation>الصورة مظلمة جدًا. استخدم صورة بإضاءة أكثر.</translation>
    </message>
    <message>
        <source>The picture is overexposed. Use one taken with less light.</source>
        <extracomment>FileAdvice.TOO_BRIGHT</extracomment>
        <translation>الصورة مفرطة التعريض. استخدم صورة بإضاءة أقل.</translation>
    </message>
    <message>
        <source>The iris is too small in this picture. Use a closer or larger one.</source>
        <extracomment>FileAdvice.CLOSER</extracomment>
        <translation>القزحية صغيرة جدًا في هذه الصورة. استخدم صورة أقرب أو أكبر.</translation>
    </message>
    <message>
        <source>The iris is too large for this picture. Use one taken from further back.</source>
        <extracomment>FileAdvice.FURTHER</extracomment>
        <translation>القزحية أكبر من أن تسعها الصورة. استخدم صورة من مسافة أبعد.</translation>
    </message>
    <message>
        <source>The iris is too near the edge of this picture. Use one with the eye in the middle.</source>
        <extracomment>FileAdvice.CENTRE</extracomment>
        <translation>القزحية قريبة جدًا من حافة الصورة. استخدم صورة تتوسطها العين.</translation>
    </message>
    <message>
        <source>The eye looks away in this picture. Use one in which it faces the camera.</source>
        <extracomment>FileAdvice.LOOK</extracomment>
        <translation>العين تنظر جانبًا في هذه الصورة. استخدم صورة تواجه فيها الكاميرا.</translation>
    </message>
    <message>
        <source>Glare covers the iris in this picture. Use one without glasses or reflections.</source>
        <extracomment>FileAdvice.GLASSES</extracomment>
        <translation>الوهج يغطي القزحية. استخدم صورة بلا نظارة أو انعكاسات.</translation>
    </message>
    <message>
        <source>Too much of the iris is hidden in this picture. Use one with the eye wide open.</source>
        <extracomment>FileAdvice.OPEN_WIDER</extracomment>
        <translation>جزء كبير من القزحية محجوب. استخدم صورة والعين مفتوحة جيدًا.</translation>
    </message>
    <message>
        <source>The picture is smeared by movement. Use a sharper one.</source>
        <extracomment>FileAdvice.HOLD_STILL</extracomment>
        <translation>الصورة مهتزة بسبب الحركة. استخدم صورة أوضح.</translation>
    </message>
    <message>
        <source>The picture is out of focus. Use a sharper one.</source>
        <extracomment>FileAdvice.BLURRED</extracomment>
        <translation>الصورة خارج التركيز. استخدم صورة أوضح.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use a near-infrared picture.</source>
        <extracomment>FileAdvice.NEEDS_INFRARED</extracomment>
        <translation>القزحية داكنة كالحدقة تقريبًا. استخدم صورة بالأشعة تحت الحمراء القريبة.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge hardly shows in this picture. Use a more evenly lit one.</source>
        <extracomment>FileAdvice.SOFT_LIMBUS</extracomment>
        <translation>حافة القزحية تكاد لا تظهر. استخدم صورة بإضاءة أكثر تجانسًا.</translation>
    </message>
    <message>
        <source>The pupil is very small in this picture. Use one taken in a dimmer room.</source>
        <extracomment>FileAdvice.PUPIL_SMALL</extracomment>
        <translation>الحدقة ضيقة جدًا. استخدم صورة من غرفة أخفت ضوءًا.</translation>
    </message>
    <message>
        <source>The pupil is very wide in this picture. Use one taken in a brighter room.</source>
        <extracomment>FileAdvice.PUPIL_WIDE</extracomment>
        <translation>الحدقة واسعة جدًا. استخدم صورة من غرفة أكثر ضوءًا.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre in this picture.</source>
        <extracomment>FileAdvice.PUPIL_ODD</extracomment>
        <translation>تبدو الحدقة غير منتظمة أو منزاحة في هذه الصورة.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Use a picture lit from further aside.</source>
        <extracomment>FileAdvice.BRIGHT_PUPIL</extracomment>
        <translation>الحدقة أسطع من القزحية. استخدم صورة مضاءة من الجانب أكثر.</translation>
    </message>
    <message>
        <source>The picture has too few grey levels. Use the original, or a better exposed one.</source>
        <extracomment>FileAdvice.FEW_GREYS</extracomment>
        <translation>درجات الرمادي في الصورة قليلة. استخدم الأصل أو صورة أفضل تعريضًا.</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern in this picture. Use one taken with more light.</source>
        <extracomment>FileAdvice.NOISY</extracomment>
        <translation>التشويش يخفي نمط القزحية. استخدم صورة بإضاءة أكثر.</translation>
    </message>
    <message>
        <source>Too little iris detail shows in this picture. Use a sharper one.</source>
        <extracomment>FileAdvice.LITTLE_DETAIL</extracomment>
        <translation>تفاصيل القزحية الظاهرة قليلة. استخدم صورة أوضح.</translation>
    </message>
    <message>
        <source>about 1 in {odds:,.0f}</source>
        <extracomment>Odds.ABOUT</extracomment>
        <translation>نحو 1 من {odds:,.0f}</translation>
    </message>
    <message>
        <source>under 1 in {odds:,.0f}</source>
        <extracomment>Odds.UNDER</extracomment>
        <translation>أقل من 1 من {odds:,.0f}</translation>
    </message>
    <message>
        <source>not measured for a gallery this large</source>
        <extracomment>Odds.NOT_MEASURED</extracomment>
        <translation>لم يُقَس لمعرض بهذا الحجم</translation>
    </message>
    <message>
        <source>enrol, recognise or record people</source>
        <extracomment>Right.ENROL</extracomment>
        <translation>تسجيل الأشخاص أو التعرّف عليهم أو تصويرهم</translation>
    </message>
    <message>
        <source>file an audit&apos;s findings</source>
        <extracomment>Right.AUDIT</extracomment>
        <translation>إحالة ملاحظات التدقيق</translation>
    </message>
    <message>
        <source>pass a duplicate, a mismatch or a suspected fake</source>
        <extracomment>Right.OVERRIDE</extracomment>
        <translation>تمرير تكرار أو عدم تطابق أو تزييف مشتبه به</translation>
    </message>
    <message>
        <source>change a person&apos;s ID, name or fields</source>
        <extracomment>Right.CORRECT</extracomment>
        <translation>تغيير معرّف شخص أو اسمه أو حقوله</translation>
    </message>
    <message>
        <source>erase people or recordings</source>
        <extracomment>Right.ERASE</extracomment>
        <translation>محو الأشخاص أو المقاطع</translation>
    </message>
    <message>
        <source>take images or people out of the gallery</source>
        <extracomment>Right.EXPORT</extracomment>
        <translation>إخراج الصور أو الأشخاص من المعرض</translation>
    </message>
    <message>
        <source>change the limits</source>
        <extracomment>Right.CHANGE_LIMITS</extracomment>
        <translation>تغيير الحدود</translation>
    </message>
    <message>
        <source>decide a case</source>
        <extracomment>Right.DECIDE</extracomment>
        <translation>البتّ في حالة</translation>
    </message>
    <message>
        <source>change the site&apos;s list, settings or accounts, receive a bundle or restore a backup</source>
        <extracomment>Right.MANAGE</extracomment>
        <translation>تغيير قائمة الموقع أو إعداداته أو حساباته، أو استلام حزمة، أو استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>An enrolled code is shown only once its owner has been recognised.</source>
        <extracomment>Withheld.NOT_RECOGNISED</extracomment>
        <translation>لا يُعرض الرمز المسجّل إلا بعد التعرّف على صاحبه.</translation>
    </message>
    <message>
        <source>Pattern over noise</source>
        <extracomment>a quality measure</extracomment>
        <translation>النمط إلى التشويش</translation>
    </message>
    <message>
        <source>Filed for a supervisor, and not yet decided: {count:,}.</source>
        <extracomment>Filing.FILED</extracomment>
        <translation>أُحيل إلى مشرف ولم يُبتّ فيه بعد: {count:,}.</translation>
    </message>
    <message>
        <source>The findings were not filed for a supervisor: {why}.</source>
        <extracomment>Filing.REFUSED</extracomment>
        <translation>لم تُحَل الملاحظات إلى مشرف: {why}.</translation>
    </message>
    <message>
        <source>it has no ID</source>
        <extracomment>RowFault.NO_ID</extracomment>
        <translation>لا معرّف فيه</translation>
    </message>
    <message>
        <source>a spreadsheet wrote this in place of the ID; format the column as text and enter it again</source>
        <extracomment>RowFault.MANGLED_ID</extracomment>
        <translation>كتب برنامج الجداول هذا مكان المعرّف؛ اجعل تنسيق العمود نصًا وأدخله مجددًا</translation>
    </message>
    <message>
        <source>the ID holds a character that cannot be seen; type it again</source>
        <extracomment>RowFault.HIDDEN_IN_ID</extracomment>
        <translation>في المعرّف حرف غير مرئي؛ اكتبه مجددًا</translation>
    </message>
    <message>
        <source>the ID stands on lines {lines} with different details</source>
        <extracomment>RowFault.LISTED_TWICE</extracomment>
        <translation>يرد المعرّف في الأسطر {lines} ببيانات مختلفة</translation>
    </message>
    <message>
        <source>this person was erased on {date}, and a list does not bring them back</source>
        <extracomment>RowFault.ERASED</extracomment>
        <translation>مُحي هذا الشخص في {date}، والقائمة لا تعيده</translation>
    </message>
    <message>
        <source>The IDs were read from the column {column}.</source>
        <extracomment>Remark.ID_COLUMN</extracomment>
        <translation>قُرئت المعرّفات من العمود {column}.</translation>
    </message>
    <message>
        <source>No column of names was found.</source>
        <extracomment>Remark.NO_NAMES</extracomment>
        <translation>لم يُعثر على عمود للأسماء.</translation>
    </message>
    <message>
        <source>A list never records consent, so these columns are kept as plain fields: {columns}.</source>
        <extracomment>Remark.CONSENT_COLUMNS</extracomment>
        <translation>القائمة لا تدوّن موافقة أبدًا، فتُحفظ هذه الأعمدة حقولًا عادية: {columns}.</translation>
    </message>
    <message>
        <source>Sheets that were not read: {sheets}.</source>
        <extracomment>Remark.OTHER_SHEETS</extracomment>
        <translation>أوراق لم تُقرأ: {sheets}.</translation>
    </message>
    <message>
        <source>{one} and {other} count as two people; spreadsheets drop zeros.</source>
        <extracomment>Remark.ZEROS</extracomment>
        <translation>يُعدّ {one} و{other} شخصين؛ برامج الجداول تُسقط الأصفار.</translation>
    </message>
    <message>
        <source>A spreadsheet has mangled values in the column {column}, on lines {lines}.</source>
        <extracomment>Remark.MANGLED_FIELDS</extracomment>
        <translation>شوّه برنامج الجداول قيمًا في العمود {column}، في الأسطر {lines}.</translation>
    </message>
    <message>
        <source>list imported</source>
        <extracomment>Action.LIST_IMPORTED</extracomment>
        <translation>استيراد قائمة</translation>
    </message>
    <message>
        <source>taken off the list</source>
        <extracomment>Action.LIST_CUT</extracomment>
        <translation>إزالة من القائمة</translation>
    </message>
    <message>
        <source>receipt made</source>
        <extracomment>Action.RECEIPT</extracomment>
        <translation>إصدار إيصال</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>Only.EVERYONE</extracomment>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Held for review</source>
        <extracomment>Only.HELD</extracomment>
        <translation>معلّق للمراجعة</translation>
    </message>
    <message>
        <source>With a poor image</source>
        <extracomment>Only.POOR_IMAGE</extracomment>
        <translation>بصورة رديئة</translation>
    </message>
    <message>
        <source>With a missing eye</source>
        <extracomment>Only.MISSING_EYE</extracomment>
        <translation>بعين مفقودة</translation>
    </message>
    <message>
        <source>With an overridden check</source>
        <extracomment>Only.OVERRIDE</extracomment>
        <translation>بفحص متجاوَز</translation>
    </message>
    <message>
        <source>Consent not recorded</source>
        <extracomment>Only.NO_CONSENT</extracomment>
        <translation>الموافقة غير مدوّنة</translation>
    </message>
    <message>
        <source>{subject} cannot be an ID; type it again</source>
        <extracomment>CorrectionFault.UNFIT_ID</extracomment>
        <translation>لا يصلح {subject} معرّفًا؛ اكتبه مجددًا</translation>
    </message>
    <message>
        <source>the ID {subject} is taken</source>
        <extracomment>CorrectionFault.ID_TAKEN</extracomment>
        <translation>المعرّف {subject} مستخدم</translation>
    </message>
    <message>
        <source>{kept} and {absorbed} are not merged, since that would put eyes that do not match under one side; if one was taken with the camera mirrored or turned, erase it</source>
        <extracomment>CorrectionFault.EYES_DIFFER</extracomment>
        <translation>لم يُدمج {kept} و{absorbed}، لأن ذلك يضع عيونًا غير متطابقة في جهة واحدة؛ إن التُقط أحدهما والكاميرا معكوسة أو مُدارة فامحُه</translation>
    </message>
    <message>
        <source>choose some, but not all, of the eyes that {subject} holds</source>
        <extracomment>CorrectionFault.SOME_EYES</extracomment>
        <translation>اختر بعض عيون {subject}، لا كلها</translation>
    </message>
    <message>
        <source>give the person another ID</source>
        <extracomment>CorrectionFault.SAME_ID</extracomment>
        <translation>أعطِ الشخص معرّفًا آخر</translation>
    </message>
    <message>
        <source>give a new ID, name or field</source>
        <extracomment>CorrectionFault.NO_CHANGE</extracomment>
        <translation>أدخل معرّفًا أو اسمًا أو حقلًا جديدًا</translation>
    </message>
    <message>
        <source>The consent text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>نص الموافقة</translation>
    </message>
    <message>
        <source>This ID is not on the list. Check that it is right.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>هذا المعرّف ليس في القائمة. تأكد من صحته.</translation>
    </message>
    <message>
        <source>Your account may not enrol people.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>حسابك غير مخوّل بتسجيل الأشخاص.</translation>
    </message>
    <message>
        <source>Read this to them (version {version}):</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>اقرأ عليه هذا (الإصدار {version}):</translation>
    </message>
    <message>
        <source>They agree to this text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>يوافق على هذا النص</translation>
    </message>
    <message>
        <source>Find a person on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>البحث عن شخص في القائمة</translation>
    </message>
    <message>
        <source>Scan a barcode, or type an ID or a name</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>امسح رمزًا شريطيًا أو اكتب معرّفًا أو اسمًا</translation>
    </message>
    <message>
        <source>Someone who is not on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>شخص ليس في القائمة</translation>
    </message>
    <message>
        <source>{subject} is already enrolled.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>{subject} مسجّل من قبل.</translation>
    </message>
    <message>
        <source>Several people have {code}. Choose the right one.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>لدى عدة أشخاص {code}. اختر الشخص الصحيح.</translation>
    </message>
    <message>
        <source>Nobody on the list has exactly {code}. Choose below, or search again.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>لا أحد في القائمة لديه {code} بالضبط. اختر أدناه أو أعد البحث.</translation>
    </message>
    <message>
        <source>Call a supervisor…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>استدعاء مشرف…</translation>
    </message>
    <message>
        <source>Call a supervisor to go on…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>استدعاء مشرف للمتابعة…</translation>
    </message>
    <message>
        <source>Print a receipt</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>طباعة إيصال</translation>
    </message>
    <message>
        <source>PDF…</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>ملف PDF…</translation>
    </message>
    <message>
        <source>A supervisor will be asked to approve the exception; the person need not wait.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>سيُطلب من مشرف اعتماد الاستثناء؛ لا حاجة إلى انتظار الشخص.</translation>
    </message>
    <message>
        <source>This account may not recognise people. Drop two image files here to compare them.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>هذا الحساب غير مخوّل بالتعرّف على الأشخاص. أفلت هنا صورتين لمقارنتهما.</translation>
    </message>
    <message>
        <source>Files only</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>ملفات فقط</translation>
    </message>
    <message>
        <source>The eyes and consent stay with the person. The log keeps both the old ID and the new.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>تبقى العينان والموافقة مع الشخص. ويحفظ السجل المعرّفين القديم والجديد.</translation>
    </message>
    <message>
        <source>Add a field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>إضافة حقل</translation>
    </message>
    <message>
        <source>A field with no value is removed.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>يُزال الحقل الذي لا قيمة له.</translation>
    </message>
    <message>
        <source>Correct {subject}</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>تصحيح {subject}</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>They were erased under that ID, and have now consented anew</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>سبق محوه بهذا المعرّف، وقد وافق من جديد</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>يلزم لكل حقل اسم خاص به.</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>الحقل</translation>
    </message>
    <message>
        <source>Extra fields</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>حقول إضافية</translation>
    </message>
    <message>
        <source>Missing: {reason}</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>مفقودة: {reason}</translation>
    </message>
    <message>
        <source>Enrolment image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>صورة التسجيل</translation>
    </message>
    <message>
        <source>No image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>لا صورة</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>مسجّل</translation>
    </message>
    <message>
        <source>⚠ Held</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>⚠ معلّق</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Where to search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>موضع البحث</translation>
    </message>
    <message>
        <source>Whom to list</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>من يُعرض</translation>
    </message>
    <message>
        <source>Enrolled people</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>الأشخاص المسجّلون</translation>
    </message>
    <message>
        <source>Back up…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>نسخ احتياطي…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Run a site</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>إدارة موقع</translation>
    </message>
    <message>
        <source>Adds a Site tab, for a list of people, accounts, reports and more stations.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>يضيف تبويب «الموقع» لقائمة الأشخاص والحسابات والتقارير ومحطات أخرى.</translation>
    </message>
    <message>
        <source>People: {people:,}  ·  Eyes: {eyes:,}  ·  Failures to capture {capture:,}, extract {extract:,}, enrol {enrol:,}, acquire {acquire:,}</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>الأشخاص: {people:,}  ·  العيون: {eyes:,}  ·  فشل الالتقاط {capture:,}، الاستخراج {extract:,}، التسجيل {enrol:,}، الاكتساب {acquire:,}</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>كل الحقول</translation>
    </message>
    <message>
        <source>Search by ID, name or field</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>ابحث بمعرّف أو اسم أو حقل</translation>
    </message>
    <message>
        <source>Search by ID or name</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>ابحث بمعرّف أو اسم</translation>
    </message>
    <message>
        <source>Nobody matches that search.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>لا أحد يطابق هذا البحث.</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.
Open Enrol (Ctrl+2) to add the first person.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>لم يُسجَّل أحد بعد.
افتح «التسجيل» (Ctrl+2) لإضافة أول شخص.</translation>
    </message>
    <message>
        <source>✓ The Site tab is on (Ctrl+9).</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>✓ فُعّل تبويب «الموقع» (Ctrl+9).</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Correct…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>تصحيح…</translation>
    </message>
    <message>
        <source>Re-enrol</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>إعادة التسجيل</translation>
    </message>
    <message>
        <source>Erase…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>محو…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>محو نهائي</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>This removes {subject}&apos;s name, images, templates and recorded frames.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>سيُزال اسم {subject} وصوره وقوالبه وإطاراته المصوّرة.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Select a person</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>اختر شخصًا</translation>
    </message>
    <message>
        <source>It cannot be undone, and is logged under {name}.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>لا يمكن التراجع، ويُدوَّن باسم {name}.</translation>
    </message>
    <message>
        <source>It cannot be undone, and needs a supervisor.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>لا يمكن التراجع، ويلزم مشرف.</translation>
    </message>
    <message>
        <source>ISO/IEC 19794-6 records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>سجلات ISO/IEC 19794-6</translation>
    </message>
    <message>
        <source>ANSI/NIST records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>سجلات ANSI/NIST</translation>
    </message>
    <message>
        <source>PNG images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>صور PNG</translation>
    </message>
    <message>
        <source>Records for MOSIP</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>سجلات لمنصة MOSIP</translation>
    </message>
    <message>
        <source>The copy is encrypted under the gallery&apos;s passphrase, and has no recordings. Keep it on another disk.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>النسخة مشفّرة بعبارة مرور المعرض ولا تضم المقاطع. احفظها على قرص آخر.</translation>
    </message>
    <message>
        <source>The gallery&apos;s people become those of the backup. The log is kept, and erased people stay erased.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>يحل أشخاص النسخة الاحتياطية محل أشخاص المعرض. يبقى السجل، ولا يعود من مُحي.</translation>
    </message>
    <message>
        <source>Back up the gallery</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>نسخ المعرض احتياطيًا</translation>
    </message>
    <message>
        <source>Back up</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Only if it has changed since the backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>فقط إن تغيّرت بعد النسخ</translation>
    </message>
    <message>
        <source>Give up what the backup lacks (--discard-newer)</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>التخلي عما ليس في النسخة (⁦--discard-newer⁩)</translation>
    </message>
    <message>
        <source>✓ The backup is restored.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ تمت استعادة النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>Export images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>تصدير الصور</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>الصيغة</translation>
    </message>
    <message>
        <source>Folder</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>المجلد</translation>
    </message>
    <message>
        <source>A new or empty one</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>جديد أو فارغ</translation>
    </message>
    <message>
        <source>Images, names and consent are written without encryption. Erasing does not reach them.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>تُكتب الصور والأسماء والموافقات دون تشفير، ولا يشملها المحو.</translation>
    </message>
    <message>
        <source>Left out, since they were erased: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>استُبعدوا لأنهم مُحوا: {people}.</translation>
    </message>
    <message>
        <source>Changes since the backup are undone for: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>أُلغيت التغييرات اللاحقة للنسخة لكل من: {people}.</translation>
    </message>
    <message>
        <source>There is no log of the time since. If anyone was erased in it, erase them again.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>لا سجل للفترة اللاحقة. إن مُحي أحد خلالها فامحُه مجددًا.</translation>
    </message>
    <message>
        <source>✓ Images written to {folder}: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ الصور المكتوبة في {folder}: {count:,}.</translation>
    </message>
    <message>
        <source>✓ Backed up to {file}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ تم النسخ الاحتياطي إلى {file}.</translation>
    </message>
    <message>
        <source>Only {subject}</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>{subject} فقط</translation>
    </message>
    <message>
        <source>Images left out: {count:,} ({reason}).</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>الصور المستبعدة: {count:,} ({reason}).</translation>
    </message>
    <message>
        <source>Eyes that have no images: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>عيون بلا صور: {count:,}.</translation>
    </message>
    <message>
        <source>{side}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{side}</translation>
    </message>
    <message>
        <source>Enrolled {day} by {operator}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>سجّله {operator} في {day}.</translation>
    </message>
    <message>
        <source>⚠ Held for review. Nobody is recognised as this person until a supervisor decides.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ معلّق للمراجعة. لن يُتعرَّف على أحد بوصفه هذا الشخص حتى يبتّ مشرف.</translation>
    </message>
    <message>
        <source>⚠ {what}. Overridden {day} by {operator}: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ {what}. تجاوزه {operator} في {day}: {reason}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>⚠ Held for review, since the ID {subject} is in dispute.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ معلّق للمراجعة لأن المعرّف {subject} متنازع عليه.</translation>
    </message>
    <message>
        <source>The new eyes did not match the stored ones</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>لم تطابق العينان الجديدتان المحفوظتين</translation>
    </message>
    <message>
        <source>Age in days: {days:,}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>العمر بالأيام: {days:,}</translation>
    </message>
    <message>
        <source>Recent matches: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>التطابقات الأخيرة: {count}</translation>
    </message>
    <message>
        <source>{subject}  ·  {name}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{subject}  ·  {name}</translation>
    </message>
    <message>
        <source>Also matches {subject}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>يطابق أيضًا {subject}</translation>
    </message>
    <message>
        <source>Trusted without a sign of life</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>وُثق بها دون علامة حياة</translation>
    </message>
    <message>
        <source>Distance {earlier:.2f} → {later:.2f}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>المسافة {earlier:.2f} ← {later:.2f}</translation>
    </message>
    <message>
        <source>Score {score:.0f}, images: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>الدرجة {score:.0f}، الصور: {count}</translation>
    </message>
    <message>
        <source>Source: {origin}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>المصدر: {origin}</translation>
    </message>
    <message>
        <source>Exception: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>استثناء: {reason}</translation>
    </message>
    <message>
        <source>Consent: {how}, {day}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>الموافقة: {how}، {day}.</translation>
    </message>
    <message>
        <source>Consent: not recorded.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>الموافقة: غير مدوّنة.</translation>
    </message>
    <message>
        <source>Version of the consent text: {version}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>إصدار نص الموافقة: {version}</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>ملاحظة: {note}</translation>
    </message>
    <message>
        <source>Nobody is named until a supervisor decides the case, under Site.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لا يُسمّى أحد حتى يبتّ مشرف في الحالة، من «الموقع».</translation>
    </message>
    <message>
        <source>Waiting for a sign of life, such as a blink.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>بانتظار علامة حياة، كطرفة عين.</translation>
    </message>
    <message>
        <source>No picture was good enough. {advice}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>لم تكن أي صورة جيدة بما يكفي. {advice}</translation>
    </message>
    <message>
        <source>⚠ Held for review</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ معلّق للمراجعة</translation>
    </message>
    <message>
        <source>Waiting for the challenge.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>بانتظار التحدي.</translation>
    </message>
    <message>
        <source>From now on the station starts at a sign-in, and locks when idle. The passphrase leaves the keyring, so make sure that you know it: it stays the owner&apos;s key.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>من الآن تبدأ المحطة بشاشة الدخول وتُقفل عند الخمول. ستُزال عبارة المرور من حافظة المفاتيح، فتأكد أنك تعرفها: فهي تبقى مفتاح المالك.</translation>
    </message>
    <message>
        <source>✓ {name} can now sign in.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ أصبح بإمكان {name} الدخول.</translation>
    </message>
    <message>
        <source>✓ {name} has a new password.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ تغيّرت كلمة مرور {name}.</translation>
    </message>
    <message>
        <source>✓ The account {name} is removed.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ أُزيل الحساب {name}.</translation>
    </message>
    <message>
        <source>Enrols, recognises and records</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>التسجيل والتعرّف والتصوير</translation>
    </message>
    <message>
        <source>Also decides, corrects, erases, exports and manages</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>وأيضًا البتّ والتصحيح والمحو والتصدير والإدارة</translation>
    </message>
    <message>
        <source>Reads the log and the reports, and audits</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>قراءة السجل والتقارير، والتدقيق</translation>
    </message>
    <message>
        <source>The account stops working at once, and its entries stay in the log. Remove it at every station. If they may have copied the gallery&apos;s files, the owner should also change its passphrase.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>يتوقف الحساب فورًا، وتبقى بنوده في السجل. أزِله من كل محطة. وإن كان صاحبه قد نسخ ملفات المعرض، فعلى المالك تغيير عبارة المرور أيضًا.</translation>
    </message>
    <message>
        <source>This station&apos;s name</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>اسم هذه المحطة</translation>
    </message>
    <message>
        <source>Idle minutes before it locks</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>دقائق الخمول قبل القفل</translation>
    </message>
    <message>
        <source>Accounts</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>Add an account…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>إضافة حساب…</translation>
    </message>
    <message>
        <source>Set password…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>تعيين كلمة المرور…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>At least 8 characters</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>8 أحرف على الأقل</translation>
    </message>
    <message>
        <source>The same again</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>التأكيد</translation>
    </message>
    <message>
        <source>Add an account</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>إضافة حساب</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>الدور</translation>
    </message>
    <message>
        <source>A new password for {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>كلمة مرور جديدة للحساب {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>إزالة {name}</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>الصلاحيات</translation>
    </message>
    <message>
        <source>This station</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>هذه المحطة</translation>
    </message>
    <message>
        <source>Accounts belong to this station. Only the owner adds or removes a supervisor.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>الحسابات خاصة بهذه المحطة. المالك وحده يضيف مشرفًا أو يزيله.</translation>
    </message>
    <message>
        <source>There are none yet, so whoever opens this gallery may do anything.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>لا حسابات بعد، فمن يفتح هذا المعرض يستطيع فعل أي شيء.</translation>
    </message>
    <message>
        <source>Wherever this account is signed in, the station then locks.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>تُقفل المحطة عندئذ حيثما كان هذا الحساب مستخدمًا.</translation>
    </message>
    <message>
        <source>✓ The station&apos;s settings are saved.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ حُفظت إعدادات المحطة.</translation>
    </message>
    <message>
        <source>A bundle is one encrypted file that carries this station&apos;s people, erasures, cases and log to another, such as on a USB stick. Send one from each station, and receive it at the others. The order does not matter, and receiving one twice does no harm.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>الحزمة ملف مشفّر ينقل أشخاص هذه المحطة وعمليات المحو والحالات والسجل إلى محطة أخرى، على ذاكرة USB مثلًا. أرسل حزمة من كل محطة واستلمها في البقية. الترتيب غير مهم، ولا ضرر في استلامها مرتين.</translation>
    </message>
    <message>
        <source>Each newcomer is searched for. If it is interrupted, receive the same bundle again to finish.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>يُبحث عن كل وافد جديد. إن انقطعت العملية فاستلم الحزمة نفسها مجددًا لإتمامها.</translation>
    </message>
    <message>
        <source>Send…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>إرسال…</translation>
    </message>
    <message>
        <source>Receive…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>استلام…</translation>
    </message>
    <message>
        <source>Who was received</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>الأشخاص المستلَمون</translation>
    </message>
    <message>
        <source>✓ The bundle is received. People added: {added:,}, updated: {updated:,}, unchanged: {unchanged:,}, erased: {erased:,}, in conflict: {conflict:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ تم استلام الحزمة. المضافون: {added:,}، المحدَّثون: {updated:,}، دون تغيير: {unchanged:,}، الممحوّون: {erased:,}، المتعارضون: {conflict:,}.</translation>
    </message>
    <message>
        <source>Send a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>إرسال حزمة</translation>
    </message>
    <message>
        <source>Send</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Bundle&apos;s passphrase</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>عبارة مرور الحزمة</translation>
    </message>
    <message>
        <source>Receive a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>استلام حزمة</translation>
    </message>
    <message>
        <source>Receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>استلام</translation>
    </message>
    <message>
        <source>Bundles</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>الحزم</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>الإرسال والاستلام</translation>
    </message>
    <message>
        <source>⚠ Cases that wait for a supervisor: {count:,}</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>⚠ حالات بانتظار مشرف: {count:,}</translation>
    </message>
    <message>
        <source>People changed on</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>من تغيّرت بياناتهم في</translation>
    </message>
    <message>
        <source>Whoever receives it needs this passphrase. Never put that on the stick.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>يحتاج المستلم إلى عبارة المرور هذه. لا تضعها على الذاكرة أبدًا.</translation>
    </message>
    <message>
        <source>✓ The bundle is in {file}. People in it: {count:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ الحزمة في {file}. عدد الأشخاص فيها: {count:,}.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Split</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>فصل</translation>
    </message>
    <message>
        <source>Correct</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>محو</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>صرف النظر</translation>
    </message>
    <message>
        <source>Approve</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>اعتماد</translation>
    </message>
    <message>
        <source>Keep both</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>إبقاء الاثنين</translation>
    </message>
    <message>
        <source>Keep the record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>إبقاء القيد</translation>
    </message>
    <message>
        <source>The two become one person. The ID, name, consent and fields of the record that you keep stand.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>يصير الاثنان شخصًا واحدًا. ويُعتمد معرّف القيد الذي تبقيه واسمه وموافقته وحقوله.</translation>
    </message>
    <message>
        <source>The record is erased for good, here and at every station that receives a bundle from here.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>يُمحى القيد نهائيًا، هنا وفي كل محطة تستلم حزمة من هنا.</translation>
    </message>
    <message>
        <source>It goes in the log</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>يُدوَّن في السجل</translation>
    </message>
    <message>
        <source>✓ The case is decided.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>✓ تم البتّ في الحالة.</translation>
    </message>
    <message>
        <source>Choose a record first.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>اختر قيدًا أولًا.</translation>
    </message>
    <message>
        <source>The records stay as they are, and this case is not asked again at any station.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>تبقى القيود كما هي، ولا تُطرح هذه الحالة مجددًا في أي محطة.</translation>
    </message>
    <message>
        <source>Record to keep</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>القيد المراد إبقاؤه</translation>
    </message>
    <message>
        <source>Record to erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>القيد المراد محوه</translation>
    </message>
    <message>
        <source>Their ID</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>معرّفه</translation>
    </message>
    <message>
        <source>Their name</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>اسمه</translation>
    </message>
    <message>
        <source>The eyes that you tick become a new person. Consent and fields stay with the old record.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>تصير العيون التي تحدّدها شخصًا جديدًا. وتبقى الموافقة والحقول مع القيد القديم.</translation>
    </message>
    <message>
        <source>Two records have one ID, and their eyes do not show one person. Correct one ID.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>لقيدين معرّف واحد، وعيونهما ليست لشخص واحد. صحّح أحد المعرّفين.</translation>
    </message>
    <message>
        <source>An eye is in both records. Merge them if they are one person.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>توجد عين في كلا القيدين. ادمجهما إن كانا لشخص واحد.</translation>
    </message>
    <message>
        <source>Split off the eyes that are somebody else&apos;s.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>افصل العيون التي تخص شخصًا آخر.</translation>
    </message>
    <message>
        <source>Erase this record too if it is the same person, and they have not consented anew.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>امحُ هذا القيد أيضًا إن كان للشخص نفسه ولم يوافق من جديد.</translation>
    </message>
    <message>
        <source>Correct the record to what is true.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>صحّح القيد بالبيانات الصحيحة.</translation>
    </message>
    <message>
        <source>The person is saved and can be recognised. Approve the exception if it is sound.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>الشخص محفوظ ويمكن التعرّف عليه. اعتمد الاستثناء إن كان وجيهًا.</translation>
    </message>
    <message>
        <source>Eye {number}, {side}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>العين {number}، {side}</translation>
    </message>
    <message>
        <source>The log of {station} was altered or replaced since its last bundle. Find out why.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>عُدّل سجل {station} أو استُبدل منذ آخر حزمة. تحرَّ السبب.</translation>
    </message>
    <message>
        <source>An audit found: {finding}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>كشف التدقيق عن: {finding}</translation>
    </message>
    <message>
        <source>{name} was given as: {values}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>القيم الواردة للحقل {name}: {values}</translation>
    </message>
    <message>
        <source>{subject} ({eye})</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{subject} ({eye})</translation>
    </message>
    <message>
        <source>= {first} and {second} match if one is mirrored or turned: distance {distance:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} و{second} تتطابقان عند عكس إحداهما أو تدويرها: المسافة {distance:.2f}</translation>
    </message>
    <message>
        <source>? {first} and {second}: cannot tell</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>؟ {first} و{second}: يتعذر الجزم</translation>
    </message>
    <message>
        <source>= {first} and {second} match: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} و{second} متطابقتان: المسافة {distance:.2f}، العتبة {threshold:.2f}</translation>
    </message>
    <message>
        <source>≠ {first} and {second} differ: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>≠ {first} و{second} مختلفتان: المسافة {distance:.2f}، العتبة {threshold:.2f}</translation>
    </message>
    <message>
        <source>{eye} is poor: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{eye} صورتها رديئة: {reason}</translation>
    </message>
    <message>
        <source>The {side} eye is missing: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>العين {side} مفقودة: {reason}</translation>
    </message>
    <message>
        <source>Open cases</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>الحالات المفتوحة</translation>
    </message>
    <message>
        <source>Conflicts between stations, duplicates, exceptions and an audit&apos;s findings wait here for a supervisor.</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>هنا تنتظر المشرفَ تعارضاتُ المحطات والتكرارات والاستثناءات وملاحظات التدقيق.</translation>
    </message>
    <message>
        <source>Case</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Cases to decide: {count:,}</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>حالات للبتّ: {count:,}</translation>
    </message>
    <message>
        <source>There is nothing to decide</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>لا شيء للبتّ فيه</translation>
    </message>
    <message>
        <source>{action}…</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>{action}…</translation>
    </message>
    <message>
        <source>Days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>الأيام</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>آخر 7 أيام</translation>
    </message>
    <message>
        <source>Every day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>كل الأيام</translation>
    </message>
    <message>
        <source>From…</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>من…</translation>
    </message>
    <message>
        <source>First day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>اليوم الأول</translation>
    </message>
    <message>
        <source>Last day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>اليوم الأخير</translation>
    </message>
    <message>
        <source>A broken log cannot be sent. This adds an entry that says it was altered, and seals it as it is.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>لا يمكن إرسال سجل منقطع. يضيف هذا بندًا يذكر أنه عُدّل، ويختمه كما هو.</translation>
    </message>
    <message>
        <source>Station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>المحطة</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>A person&apos;s ID</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>معرّف شخص</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>The log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>إعادة الفحص</translation>
    </message>
    <message>
        <source>Put on record…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>تدوين…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>حفظ بصيغة CSV…</translation>
    </message>
    <message>
        <source>Checking the chain of hashes…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>جارٍ فحص سلسلة التجزئة…</translation>
    </message>
    <message>
        <source>✕ The log has been tampered with. Breaks in its chain: {count:,}, the first at entry {place:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✕ جرى العبث بالسجل. الانقطاعات في سلسلته: {count:,}، أولها عند البند {place:,}.</translation>
    </message>
    <message>
        <source>Put the break on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>تدوين الانقطاع</translation>
    </message>
    <message>
        <source>Put on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>تدوين</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>ما حدث</translation>
    </message>
    <message>
        <source>No entry matches these filters.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>لا بند يطابق هذه المرشّحات.</translation>
    </message>
    <message>
        <source>Entry {place:,}: {detail}</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>البند {place:,}: {detail}</translation>
    </message>
    <message>
        <source>✓ The chain is unbroken, up to the seal {seal}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ السلسلة سليمة حتى الختم {seal}.</translation>
    </message>
    <message>
        <source>Every station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>كل المحطات</translation>
    </message>
    <message>
        <source>Every operator</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>كل المشغّلين</translation>
    </message>
    <message>
        <source>Every action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>كل الإجراءات</translation>
    </message>
    <message>
        <source>✓ Entries written to {file}: {count:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ البنود المكتوبة في {file}: {count:,}.</translation>
    </message>
    <message>
        <source>Save the log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>حفظ السجل</translation>
    </message>
    <message>
        <source>Not named</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Day&apos;s report</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>تقرير اليوم</translation>
    </message>
    <message>
        <source>Cases to decide</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>حالات للبتّ</translation>
    </message>
    <message>
        <source>The list</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Consent text</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>نص الموافقة</translation>
    </message>
    <message>
        <source>Retention</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>مدة الاحتفاظ</translation>
    </message>
    <message>
        <source>Station and accounts</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>المحطة والحسابات</translation>
    </message>
    <message>
        <source>By operator</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>حسب المشغّل</translation>
    </message>
    <message>
        <source>By station</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>حسب المحطة</translation>
    </message>
    <message>
        <source>By day</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>حسب اليوم</translation>
    </message>
    <message>
        <source>Time is in minutes and seconds. A rate is the share of turns that had a retake, exception or failure.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>الوقت بالدقائق والثواني. والمعدل هو نسبة الأدوار التي شهدت إعادة أو استثناء أو إخفاقًا.</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>وسيط الوقت</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>أرقام اليوم</translation>
    </message>
    <message>
        <source>✓ The report is in {file}.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>✓ التقرير في {file}.</translation>
    </message>
    <message>
        <source>▲ {rate} are unusually common for {name} ({by}): {own:.1%}, against {others:.1%} for the others.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>▲ {rate} أكثر من المعتاد لدى {name} ({by}): {own:.1%} مقابل {others:.1%} للبقية.</translation>
    </message>
    <message>
        <source>No rate is unusual.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>لا معدل خارج عن المعتاد.</translation>
    </message>
    <message>
        <source>Nobody was enrolled on these days.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>لم يُسجَّل أحد في هذه الأيام.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>ملغى</translation>
    </message>
    <message>
        <source>By the header</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>حسب العنوان</translation>
    </message>
    <message>
        <source>Search the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>البحث في القائمة</translation>
    </message>
    <message>
        <source>Search IDs, names and fields</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>ابحث في المعرّفات والأسماء والحقول</translation>
    </message>
    <message>
        <source>Only those still to come</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>المنتظَرون فقط</translation>
    </message>
    <message>
        <source>What became of the import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>نتيجة الاستيراد</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>استيراد قائمة…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>إزالة من القائمة</translation>
    </message>
    <message>
        <source>Empty the list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>إفراغ القائمة…</translation>
    </message>
    <message>
        <source>Added: {added:,}. Updated: {updated:,}. Unchanged: {unchanged:,}. Left out: {refused:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>المضاف: {added:,}. المحدَّث: {updated:,}. دون تغيير: {unchanged:,}. المستبعد: {refused:,}.</translation>
    </message>
    <message>
        <source>Take everyone off the list? Those who are enrolled stay enrolled.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>هل تريد إزالة الجميع من القائمة؟ يبقى المسجّلون مسجّلين.</translation>
    </message>
    <message>
        <source>Import a list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>استيراد قائمة</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>الورقة</translation>
    </message>
    <message>
        <source>Take everyone else off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>إزالة كل من سواهم من القائمة</translation>
    </message>
    <message>
        <source>Also overwrite the names and fields of enrolled people</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>استبدال أسماء المسجّلين وحقولهم أيضًا</translation>
    </message>
    <message>
        <source>Every other column is kept with the person, so take out any that you do not need.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>يُحفظ كل عمود آخر مع الشخص، فاحذف ما لا تحتاج إليه.</translation>
    </message>
    <message>
        <source>There is none</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>الجداول</translation>
    </message>
    <message>
        <source>There is no list yet.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>لا توجد قائمة بعد.</translation>
    </message>
    <message>
        <source>Taken off the list: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>المُزالون من القائمة: {count:,}.</translation>
    </message>
    <message>
        <source>Further lines of these kinds: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>أسطر أخرى من هذه الأنواع: {count:,}.</translation>
    </message>
    <message>
        <source>The column of IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>عمود المعرّفات</translation>
    </message>
    <message>
        <source>The column of names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>عمود الأسماء</translation>
    </message>
    <message>
        <source>IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>المعرّفات</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”, is left out: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>استُبعد السطر {line}، «{subject}»: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>السطر {line}، «{subject}»: {reason}.</translation>
    </message>
    <message>
        <source>Choose the columns above.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>اختر الأعمدة أعلاه.</translation>
    </message>
    <message>
        <source>The Enrol tab shows this text, and each consent is stored with its version. Give every station the same text. With an empty one, none is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>يعرض تبويب «التسجيل» هذا النص، وتُحفظ كل موافقة مع إصداره. ضع النص نفسه في كل المحطات. وإن كان فارغًا فلا نص ساريًا.</translation>
    </message>
    <message>
        <source>The period runs from a person&apos;s enrolment, or from their latest consent. Nothing is erased by itself.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>تبدأ المدة من تسجيل الشخص أو من آخر موافقة له. لا يُمحى شيء تلقائيًا.</translation>
    </message>
    <message>
        <source>Erase the chosen person for good? Their images, fields and recorded frames go too.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>هل تريد محو الشخص المختار نهائيًا؟ ستُمحى أيضًا صوره وحقوله وإطاراته المصوّرة.</translation>
    </message>
    <message>
        <source>Say what is stored, why, for how long, and how a person has it erased.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>اذكر ما يُحفظ، ولماذا، وإلى متى، وكيف يطلب الشخص محوه.</translation>
    </message>
    <message>
        <source>Put this text in force</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>اعتماد هذا النص</translation>
    </message>
    <message>
        <source>Every version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>كل الإصدارات</translation>
    </message>
    <message>
        <source>Version {version} is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>الإصدار {version} هو الساري.</translation>
    </message>
    <message>
        <source>Days to keep people</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>أيام الاحتفاظ بالأشخاص</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Set the period</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>تعيين المدة</translation>
    </message>
    <message>
        <source>Due for erasure</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>حان محوهم</translation>
    </message>
    <message>
        <source>Erase this person…</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>محو هذا الشخص…</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>الإصدار</translation>
    </message>
    <message>
        <source>First set</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>أول اعتماد</translation>
    </message>
    <message>
        <source>People who agreed</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>الموافقون</translation>
    </message>
    <message>
        <source>No consent text is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>لا يوجد نص موافقة سارٍ.</translation>
    </message>
    <message>
        <source>Kept since</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>محفوظ منذ</translation>
    </message>
    <message>
        <source>Due on</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>موعد المحو</translation>
    </message>
    <message>
        <source>Due for erasure: {count:,}</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>حان محوهم: {count:,}</translation>
    </message>
    <message>
        <source>There is no retention period.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>لم تُحدَّد مدة للاحتفاظ.</translation>
    </message>
    <message>
        <source>Irises stored</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>القزحيات المحفوظة</translation>
    </message>
    <message>
        <source>Enrolled on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>تاريخ التسجيل</translation>
    </message>
    <message>
        <source>Printed at</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>طُبع في</translation>
    </message>
    <message>
        <source>Date of consent</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>تاريخ الموافقة</translation>
    </message>
    <message>
        <source>Version of the consent text</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>إصدار نص الموافقة</translation>
    </message>
    <message>
        <source>Due for erasure on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>موعد المحو</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>حفظ الإيصال</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>غير مدوّن</translation>
    </message>
    <message>
        <source>Receipt for an iris enrolment</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>إيصال تسجيل قزحية العين</translation>
    </message>
    <message>
        <source>To have your record erased, show this receipt to those who enrolled you.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>لمحو بياناتك، قدّم هذا الإيصال إلى الجهة التي سجّلتك.</translation>
    </message>
    <message>
        <source>What you agreed to</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>ما وافقت عليه</translation>
    </message>
    <message>
        <source>The receipt is saved as {path}.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>حُفظ الإيصال باسم {path}.</translation>
    </message>
    <message>
        <source>Where the site has a list, scan the person&apos;s barcode or type part of their name, and choose them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>إن كانت للموقع قائمة، فامسح الرمز الشريطي للشخص أو اكتب جزءًا من اسمه، ثم اختره.</translation>
    </message>
    <message>
        <source>Find a person by ID or name to see their eyes, correct their details or enrol them again.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>ابحث عن شخص بالمعرّف أو الاسم لرؤية عينيه أو تصحيح بياناته أو إعادة تسجيله.</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. A backup is encrypted, and an export is not.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>انقر عنوان عمود للفرز به. النسخة الاحتياطية مشفّرة، أما التصدير فلا.</translation>
    </message>
    <message>
        <source>The day&apos;s report counts enrolments, times and trouble, and marks rates that chance does not explain.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>يحصي تقرير اليوم التسجيلات والأوقات والمشكلات، ويبرز المعدلات التي لا تفسّرها المصادفة.</translation>
    </message>
    <message>
        <source>Conflicts, duplicates and exceptions wait under Cases to decide, until a supervisor gives a reason.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>تنتظر التعارضات والتكرارات والاستثناءات في «حالات للبتّ» حتى يذكر مشرف سبب قراره.</translation>
    </message>
    <message>
        <source>Send and receive carry people between stations in an encrypted file.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>ينقل «الإرسال والاستلام» بيانات الأشخاص بين المحطات في ملف مشفّر.</translation>
    </message>
    <message>
        <source>Once there are accounts, the station starts at a sign-in and locks when nobody uses it.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>متى وُجدت حسابات، تبدأ المحطة بشاشة الدخول وتُقفل حين لا يستخدمها أحد.</translation>
    </message>
    <message>
        <source>{operator} may not {right}. Sign in to allow it this once; the log will name you.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>لا يحق للمستخدم {operator} {right}. ادخل بحسابك للسماح بذلك هذه المرة؛ وسيُذكر اسمك في السجل.</translation>
    </message>
    <message>
        <source>Your account&apos;s name</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>اسم حسابك</translation>
    </message>
    <message>
        <source>I am the owner, and have the gallery&apos;s passphrase</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>أنا المالك، ولديّ عبارة مرور المعرض</translation>
    </message>
    <message>
        <source>Sign in</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>دخول</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>خروج</translation>
    </message>
    <message>
        <source>This needs the owner</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>يلزم المالك لهذا</translation>
    </message>
    <message>
        <source>This needs a supervisor</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>يلزم مشرف لهذا</translation>
    </message>
    <message>
        <source>Allow</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>سماح</translation>
    </message>
    <message>
        <source>Anyone with an account can sign in, and take over.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>يمكن لكل من له حساب الدخول وتولّي العمل.</translation>
    </message>
    <message>
        <source>This station is locked</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>هذه المحطة مقفلة</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>التقدّم</translation>
    </message>
    <message>
        <source>Who is at the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>اسم المناوب</translation>
    </message>
    <message>
        <source>The log names this person for searches, recordings, renaming and erasing.</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>يُذكر هذا الشخص في السجل عند البحث والتصوير وتغيير الأسماء والمحو.</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>قفل</translation>
    </message>
    <message>
        <source>{name}, {role}</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>{name}، {role}</translation>
    </message>
    <message>
        <source>Erasing {subject}…</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>جارٍ محو {subject}…</translation>
    </message>
    <message>
        <source>At the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>المناوب</translation>
    </message>
    <message>
        <source>Repeat the passphrase</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>أعد كتابة عبارة المرور</translation>
    </message>
    <message>
        <source>Remember it in the system keyring</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>تذكّرها في حافظة مفاتيح النظام</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>re-encoding was stopped; it resumes at the next start</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>أُوقفت إعادة الترميز؛ وتُستأنف عند التشغيل التالي</translation>
    </message>
    <message>
        <source>Create</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>إنشاء</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Create your gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>أنشئ معرضك</translation>
    </message>
    <message>
        <source>Unlock the gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>فتح المعرض</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>عبارتا المرور مختلفتان.</translation>
    </message>
    <message>
        <source>{task}: {share:.0%}. If you quit, it resumes next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>{task}: {share:.0%}. إن خرجت فسيُستأنف في المرة التالية.</translation>
    </message>
    <message>
        <source>The gallery is open, but {fault}. You will be asked for it next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>المعرض مفتوح، لكن {fault}. ستُطلب منك في المرة التالية.</translation>
    </message>
    <message>
        <source>Site</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>الموقع</translation>
    </message>
    <message>
        <source>Still to come: {to_come:,} of {listed:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>المنتظَرون: {to_come:,} من {listed:,}.</translation>
    </message>
    <message>
        <source>Came without an eye to enrol: {count:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>حضروا بلا عين تُسجَّل: {count:,}.</translation>
    </message>
    <message>
        <source>Status</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>الوضع</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>الحقول</translation>
    </message>
    <message>
        <source>No eyes</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>بلا عيون</translation>
    </message>
    <message>
        <source>To come</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>منتظَر</translation>
    </message>
    <message>
        <source>What you typed the second time differs from the first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>ما كتبته في المرة الثانية يختلف عن الأولى.</translation>
    </message>
    <message>
        <source>Choose a file or folder first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>اختر ملفًا أو مجلدًا أولًا.</translation>
    </message>
    <message>
        <source>Retakes</source>
        <extracomment>Rate.RETAKES</extracomment>
        <translation>الإعادات</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>Rate.EXCEPTIONS</extracomment>
        <translation>الاستثناءات</translation>
    </message>
    <message>
        <source>Failures</source>
        <extracomment>Rate.FAILURES</extracomment>
        <translation>الإخفاقات</translation>
    </message>
    <message>
        <source>do this without the gallery&apos;s passphrase</source>
        <extracomment>Right.OWN</extracomment>
        <translation>فعل هذا دون عبارة مرور المعرض</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask a supervisor</source>
        <extracomment>Denial.ASK_SUPERVISOR</extracomment>
        <translation>دخل {name} بصفة {role}، ولا يحق له {right}؛ راجع مشرفًا</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask the owner</source>
        <extracomment>Denial.ASK_OWNER</extracomment>
        <translation>دخل {name} بصفة {role}، ولا يحق له {right}؛ راجع المالك</translation>
    </message>
    <message>
        <source>the account {name} was removed, or has a new password; sign in again</source>
        <extracomment>Denial.SIGN_IN_AGAIN</extracomment>
        <translation>أُزيل الحساب {name} أو تغيّرت كلمة مروره؛ ادخل مجددًا</translation>
    </message>
    <message>
        <source>{name} already has an account</source>
        <extracomment>Denial.ACCOUNT_TAKEN</extracomment>
        <translation>لدى {name} حساب من قبل</translation>
    </message>
    <message>
        <source>left out</source>
        <extracomment>RowOutcome.REFUSED</extracomment>
        <translation>مستبعد</translation>
    </message>
    <message>
        <source>they are enrolled as {name}, so their record is left as it is</source>
        <extracomment>Difference.NAME</extracomment>
        <translation>الشخص مسجّل باسم {name}، فيبقى قيده كما هو</translation>
    </message>
    <message>
        <source>they are enrolled with another {fields}, which is kept</source>
        <extracomment>Difference.FIELDS</extracomment>
        <translation>الشخص مسجّل بقيمة أخرى في {fields}، وقد أُبقيت</translation>
    </message>
    <message>
        <source>Both eyes of {subject} are missing today, so the earlier ones are kept.</source>
        <extracomment>Notice.NO_EYES_TODAY</extracomment>
        <translation>عينا {subject} مفقودتان اليوم، فأُبقيت السابقتان.</translation>
    </message>
    <message>
        <source>The check for fakes was overridden, so a supervisor must see the person before they are saved.</source>
        <extracomment>Notice.NEEDS_SUPERVISOR</extracomment>
        <translation>جرى تجاوز فحص التزييف، فيجب أن يرى مشرف الشخص قبل حفظه.</translation>
    </message>
    <message>
        <source>Not shown, because this account may not export.</source>
        <extracomment>Withheld.NOT_ALLOWED</extracomment>
        <translation>غير معروض لأن هذا الحساب غير مخوّل بالتصدير.</translation>
    </message>
    <message>
        <source>wrong name or password</source>
        <extracomment>SignInFault.WRONG_PASSWORD</extracomment>
        <translation>الاسم أو كلمة المرور غير صحيحة</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <extracomment>SignInFault.WRONG_PASSPHRASE</extracomment>
        <translation>عبارة المرور غير صحيحة</translation>
    </message>
    <message>
        <source>too many wrong guesses; try again in {seconds} s</source>
        <extracomment>SignInFault.TOO_MANY_GUESSES</extracomment>
        <translation>محاولات خاطئة كثيرة؛ أعد المحاولة بعد {seconds} ث</translation>
    </message>
    <message>
        <source>Which record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>القيد</translation>
    </message>
    <message>
        <source>No image has a side (an &apos;eye&apos; column, or left and right folders), so the two are not told apart.</source>
        <extracomment>Caveat.NO_SIDES</extracomment>
        <translation>لا جهة لأي صورة (عمود «eye» أو مجلدا left وright)، فلا تمييز بين العينين.</translation>
    </message>
    <message>
        <source>Subjects were read as {subject!r} and the like; if that is wrong, give --layout.</source>
        <extracomment>Caveat.NESTED</extracomment>
        <translation>قُرئ الأشخاص على نحو {subject!r}؛ إن كان ذلك خطأ فاستخدم الخيار ⁦--layout⁩.</translation>
    </message>
    <message>
        <source>Only one subject was found, {subject!r}.</source>
        <extracomment>Caveat.ONE_SUBJECT</extracomment>
        <translation>لم يُعثر إلا على شخص واحد: {subject!r}.</translation>
    </message>
    <message>
        <source>Images with no side, such as {image}, were not compared with their subject&apos;s left or right eye: {count:,}.</source>
        <extracomment>Caveat.SOME_WITHOUT_SIDE</extracomment>
        <translation>صور بلا جهة، مثل {image}، لم تُقارَن بعين صاحبها اليسرى أو اليمنى: {count:,}.</translation>
    </message>
    <message>
        <source>Images with no template, whose pairs count but are not plotted: {count:,}.</source>
        <extracomment>Caveat.NO_TEMPLATE</extracomment>
        <translation>صور بلا قالب، تُحتسب أزواجها ولا تُرسم: {count:,}.</translation>
    </message>
    <message>
        <source>Sessions carry no dates, so this compares visits and is no multi-year study.</source>
        <extracomment>Caveat.UNDATED</extracomment>
        <translation>الجلسات بلا تواريخ، فهذه مقارنة بين زيارات وليست دراسة لسنوات.</translation>
    </message>
    <message>
        <source>The longest lapse is {days:.0f} days, so this is no multi-year study.</source>
        <extracomment>Caveat.SHORT_STUDY</extracomment>
        <translation>أطول مدة بالأيام {days:.0f}، فهذه ليست دراسة لسنوات.</translation>
    </message>
    <message>
        <source>Most short-lapse pairs are from one sitting, which by itself tends to make them more alike.</source>
        <extracomment>Caveat.ONE_SITTING</extracomment>
        <translation>معظم أزواج المدة القصيرة من جلسة واحدة، وهذا وحده يزيد تشابهها.</translation>
    </message>
    <message>
        <source>A gallery records only the attempts that matched. Its history has no impostors and no misses, so it understates any drift.</source>
        <extracomment>Caveat.FROM_HISTORY</extracomment>
        <translation>لا يدوّن المعرض إلا المحاولات المتطابقة. وتاريخه بلا دخلاء ولا تفويت، فيُظهر الانجراف أقل من حقيقته.</translation>
    </message>
    <message>
        <source>Images left out for want of a date or a session: {count:,}.</source>
        <extracomment>Caveat.WITHOUT_DATE</extracomment>
        <translation>صور استُبعدت لغياب التاريخ أو الجلسة: {count:,}.</translation>
    </message>
    <message>
        <source>{count:,} images have no subject, so their labels were not checked.</source>
        <extracomment>Caveat.UNLABELLED</extracomment>
        <translation>صور بلا شخص، فلم تُفحص وسومها: {count:,}.</translation>
    </message>
    <message>
        <source>Images that share marks fixed to the camera, such as {image}: at least {count:,}. Clean its window. Pairs that agree only by those marks count as not matching.</source>
        <extracomment>Caveat.MARKED</extracomment>
        <translation>صور تشترك في بقع ثابتة على الكاميرا، مثل {image}: {count:,} على الأقل. نظّف زجاجها. الأزواج التي لا تتوافق إلا بهذه البقع تُعدّ غير متطابقة.</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show. {why}</source>
        <extracomment>Caveat.SWAPPED</extracomment>
        <translation>تبدو اليسرى واليمنى معكوستين لدى {count:,} من {subjects:,} ممن تظهر زوايا عيونهم. {why}</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show on camera {camera}. {why}</source>
        <extracomment>Caveat.SWAPPED_ON_CAMERA</extracomment>
        <translation>تبدو اليسرى واليمنى معكوستين لدى {count:,} من {subjects:,} ممن تظهر زوايا عيونهم في الكاميرا {camera}. {why}</translation>
    </message>
    <message>
        <source>Either the camera mirrors its picture, or the sides were named as the operator sees them.</source>
        <extracomment>Caveat.WHY_SWAPPED</extracomment>
        <translation>إما أن الكاميرا تعكس صورتها، وإما أن الجهتين سُمّيتا كما يراهما المشغّل.</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <extracomment>FileFault.NAMED</extracomment>
        <translation>{path}، {cause}</translation>
    </message>
    <message>
        <source>the disk is full or failing; free some space, or check the disk, and try again</source>
        <extracomment>FileFault.NO_ROOM</extracomment>
        <translation>القرص ممتلئ أو معطوب؛ أفرغ بعض المساحة أو افحصه، ثم أعد المحاولة</translation>
    </message>
    <message>
        <source>the passphrase is not changed, since {cause}</source>
        <extracomment>FileFault.NOT_REKEYED</extracomment>
        <translation>لم تتغير عبارة المرور لأن {cause}</translation>
    </message>
    <message>
        <source>another program is keeping it locked; try again when that is done</source>
        <extracomment>FileFault.LOCKED</extracomment>
        <translation>برنامج آخر يقفل هذا الملف؛ أعد المحاولة حين ينتهي</translation>
    </message>
    <message>
        <source>it has been closed</source>
        <extracomment>FileFault.CLOSED</extracomment>
        <translation>أُغلق الملف</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or not yours to use</source>
        <extracomment>FileFault.READ_ONLY</extracomment>
        <translation>الملف أو مجلده للقراءة فقط، أو لا صلاحية لك عليه</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <extracomment>FileFault.DAMAGED</extracomment>
        <translation>الملف تالف</translation>
    </message>
    <message>
        <source>the file already exists</source>
        <extracomment>FileFault.EXISTS</extracomment>
        <translation>الملف موجود من قبل</translation>
    </message>
    <message>
        <source>not an irisdesk {kind}</source>
        <extracomment>FileFault.FOREIGN</extracomment>
        <translation>هذا ليس ملف {kind} من irisdesk</translation>
    </message>
    <message>
        <source>no such {kind}</source>
        <extracomment>FileFault.ABSENT</extracomment>
        <translation>لم يُعثر على {kind}</translation>
    </message>
    <message>
        <source>wrong passphrase, or the start of the file is damaged</source>
        <extracomment>FileFault.WRONG_PASSPHRASE</extracomment>
        <translation>عبارة المرور غير صحيحة، أو بداية الملف تالفة</translation>
    </message>
    <message>
        <source>the bundle is damaged or was altered; send it again</source>
        <extracomment>FileFault.BUNDLE_DAMAGED</extracomment>
        <translation>الحزمة تالفة أو عُدّلت؛ أعد إرسالها</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject!r}</source>
        <extracomment>FileFault.NOT_ENROLLED</extracomment>
        <translation>لا أحد مسجّل بالمعرّف {subject!r}</translation>
    </message>
    <message>
        <source>not recorded: {cause}</source>
        <extracomment>FileFault.NOT_RECORDED</extracomment>
        <translation>لم تُحفظ: {cause}</translation>
    </message>
    <message>
        <source>Recording stopped, since frames were {cause}</source>
        <extracomment>FileFault.RECORDING_STOPPED</extracomment>
        <translation>توقف التصوير لأن بعض الإطارات {cause}</translation>
    </message>
    <message>
        <source>the {what} is empty</source>
        <extracomment>TypingFault.EMPTY</extracomment>
        <translation>خانة «{what}» فارغة</translation>
    </message>
    <message>
        <source>the {what} is longer than {most} characters</source>
        <extracomment>TypingFault.TOO_LONG</extracomment>
        <translation>خانة «{what}» أطول من {most} حرف</translation>
    </message>
    <message>
        <source>a new {what} needs at least {fewest} characters besides spaces</source>
        <extracomment>TypingFault.TOO_SHORT</extracomment>
        <translation>يلزم في {what} الجديدة {fewest} أحرف على الأقل عدا المسافات</translation>
    </message>
    <message>
        <source>the passphrase must not be empty, or contain anything but text</source>
        <extracomment>TypingFault.NO_PASSPHRASE</extracomment>
        <translation>يجب ألا تكون عبارة المرور فارغة، وألا تضم غير النص</translation>
    </message>
    <message>
        <source>The passphrase cannot be recovered. Without it, nobody can open the file.</source>
        <extracomment>TypingFault.CANNOT_BE_RECOVERED</extracomment>
        <translation>لا يمكن استرجاع عبارة المرور. ومن دونها لا يستطيع أحد فتح الملف.</translation>
    </message>
    <message>
        <source>no system keyring could store the passphrase</source>
        <extracomment>TypingFault.NO_KEYRING</extracomment>
        <translation>تعذّر حفظ عبارة المرور في حافظة مفاتيح النظام</translation>
    </message>
    <message>
        <source>gallery</source>
        <extracomment>Noun.GALLERY</extracomment>
        <translation>معرض</translation>
    </message>
    <message>
        <source>bundle</source>
        <extracomment>Noun.BUNDLE</extracomment>
        <translation>حزمة</translation>
    </message>
    <message>
        <source>recording</source>
        <extracomment>Noun.RECORDING</extracomment>
        <translation>مقطع</translation>
    </message>
    <message>
        <source>passphrase</source>
        <extracomment>Noun.PASSPHRASE</extracomment>
        <translation>عبارة المرور</translation>
    </message>
    <message>
        <source>password</source>
        <extracomment>Noun.PASSWORD</extracomment>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>reason</source>
        <extracomment>Noun.REASON</extracomment>
        <translation>السبب</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>Noun.NAME</extracomment>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>subject ID</source>
        <extracomment>Noun.SUBJECT</extracomment>
        <translation>معرّف الشخص</translation>
    </message>
    <message>
        <source>operator&apos;s name</source>
        <extracomment>Noun.OPERATOR</extracomment>
        <translation>اسم المشغّل</translation>
    </message>
    <message>
        <source>account&apos;s name</source>
        <extracomment>Noun.ACCOUNT</extracomment>
        <translation>اسم الحساب</translation>
    </message>
    <message>
        <source>field&apos;s name</source>
        <extracomment>Noun.FIELD</extracomment>
        <translation>اسم الحقل</translation>
    </message>
    <message>
        <source>Exporting</source>
        <extracomment>exchange/exporting.py</extracomment>
        <translation>جارٍ التصدير</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <extracomment>gallery/history.py</extracomment>
        <translation>تجري قراءة السجل</translation>
    </message>
    <message>
        <source>Receiving</source>
        <extracomment>gallery/maintenance/receiving.py</extracomment>
        <translation>جارٍ الاستلام</translation>
    </message>
    <message>
        <source>Upgrading the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>تجري ترقية المعرض</translation>
    </message>
    <message>
        <source>Re-encoding the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>تجري إعادة ترميز المعرض</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <extracomment>gallery/maintenance/sending.py</extracomment>
        <translation>جارٍ إنشاء الحزمة</translation>
    </message>
    <message>
        <source>Loading the gallery</source>
        <extracomment>gallery/templates.py</extracomment>
        <translation>جارٍ تحميل المعرض</translation>
    </message>
    <message>
        <source>✓ Erased {subject} (templates: {templates}; images: {images}; recorded frames: {recorded_frames}).</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>✓ تم محو {subject} (القوالب: {templates}؛ الصور: {images}؛ الإطارات المصوّرة: {recorded_frames}).</translation>
    </message>
    <message>
        <source>Recordings were searched by ID only.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>بُحث في المقاطع بالمعرّف فقط.</translation>
    </message>
    <message>
        <source>The same eyes are also enrolled as: {people}.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>العيون نفسها مسجّلة أيضًا تحت: {people}.</translation>
    </message>
    <message>
        <source>Enrolling simulated people</source>
        <extracomment>station/demo.py</extracomment>
        <translation>جارٍ تسجيل أشخاص المحاكاة</translation>
    </message>
    <message>
        <source>live</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>مباشر</translation>
    </message>
    <message>
        <source>simulated</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>محاكاة</translation>
    </message>
    <message>
        <source>replay</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>إعادة عرض</translation>
    </message>
    <message>
        <source>stills</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>صور ثابتة</translation>
    </message>
    <message>
        <source>file</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>ملف</translation>
    </message>
    <message>
        <source>account</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الحساب</translation>
    </message>
    <message>
        <source>approved by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>اعتمده</translation>
    </message>
    <message>
        <source>case</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>check</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الفحص</translation>
    </message>
    <message>
        <source>in conflict</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>متعارض</translation>
    </message>
    <message>
        <source>consent</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الموافقة</translation>
    </message>
    <message>
        <source>decision</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>القرار</translation>
    </message>
    <message>
        <source>distance</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>eye</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>العين</translation>
    </message>
    <message>
        <source>eyes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>العيون</translation>
    </message>
    <message>
        <source>fields</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الحقول</translation>
    </message>
    <message>
        <source>images</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الصور</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>النوع</translation>
    </message>
    <message>
        <source>new person</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>source</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>outcome</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>people</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الأشخاص</translation>
    </message>
    <message>
        <source>recorded frames</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الإطارات المصوّرة</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>المُزال</translation>
    </message>
    <message>
        <source>retakes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الإعادات</translation>
    </message>
    <message>
        <source>role</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الدور</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>sent by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>المرسِل</translation>
    </message>
    <message>
        <source>setting</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>الإعداد</translation>
    </message>
    <message>
        <source>templates</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>القوالب</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>سابقًا</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>لا</translation>
    </message>
    <message>
        <source>Such as a form&apos;s number</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>مثل رقم الاستمارة</translation>
    </message>
    <message>
        <source>the same eyes were erased under another ID</source>
        <extracomment>CaseKind.ERASED_EYES</extracomment>
        <translation>مُحيت العيون نفسها تحت معرّف آخر</translation>
    </message>
    <message>
        <source>a supervisor asked to look at this record</source>
        <extracomment>CaseKind.ASKED</extracomment>
        <translation>طلب مشرف مراجعة هذا القيد</translation>
    </message>
    <message>
        <source>Erase this record too if the person withdrew. Keep it if only a duplicate went.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>امحُ هذا القيد أيضًا إن سحب الشخص موافقته. وأبقِه إن كان الممحوّ قيدًا مكررًا فقط.</translation>
    </message>
    <message>
        <source>A supervisor opened this case, to split or correct the record.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>فتح مشرف هذه الحالة لفصل القيد أو تصحيحه.</translation>
    </message>
    <message>
        <source>Recording began</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>بدأ المقطع</translation>
    </message>
    <message>
        <source>Camera settings and limits noted</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>دُوّنت إعدادات الكاميرا والحدود</translation>
    </message>
    <message>
        <source>Operator: {action}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>المشغّل: {action}</translation>
    </message>
    <message>
        <source>Neither enrolling nor recognising</source>
        <extracomment>Milestone.IDLE</extracomment>
        <translation>لا تسجيل ولا تعرّف جارٍ</translation>
    </message>
    <message>
        <source>The enrolment was saved</source>
        <extracomment>Milestone.SAVED</extracomment>
        <translation>حُفظ التسجيل</translation>
    </message>
    <message>
        <source>An eye was captured</source>
        <extracomment>Milestone.CAPTURED</extracomment>
        <translation>التُقطت عين</translation>
    </message>
    <message>
        <source>The enrolment form is open</source>
        <extracomment>Step.DETAILS</extracomment>
        <translation>استمارة التسجيل مفتوحة</translation>
    </message>
    <message>
        <source>Capturing to enrol</source>
        <extracomment>Step.CAPTURE</extracomment>
        <translation>جارٍ الالتقاط للتسجيل</translation>
    </message>
    <message>
        <source>The capture ran out of time</source>
        <extracomment>Step.TIMED_OUT</extracomment>
        <translation>انتهت مهلة الالتقاط</translation>
    </message>
    <message>
        <source>The operator reviews the capture</source>
        <extracomment>Step.REVIEW</extracomment>
        <translation>المشغّل يراجع اللقطة</translation>
    </message>
    <message>
        <source>The capture conflicts with a record</source>
        <extracomment>Step.CONFLICT</extracomment>
        <translation>اللقطة تتعارض مع قيد</translation>
    </message>
    <message>
        <source>Capturing again to confirm</source>
        <extracomment>Step.CONFIRM</extracomment>
        <translation>جارٍ الالتقاط مجددًا للتأكيد</translation>
    </message>
    <message>
        <source>The enrolment was not confirmed</source>
        <extracomment>Step.NOT_CONFIRMED</extracomment>
        <translation>لم يُؤكَّد التسجيل</translation>
    </message>
    <message>
        <source>No eye in view</source>
        <extracomment>Outcome.NOBODY</extracomment>
        <translation>لا تظهر أي عين</translation>
    </message>
    <message>
        <source>Looking for a match</source>
        <extracomment>Outcome.LOOKING</extracomment>
        <translation>جارٍ البحث عن تطابق</translation>
    </message>
    <message>
        <source>Matched, still being checked</source>
        <extracomment>Outcome.PENDING</extracomment>
        <translation>تطابق ما زال قيد التحقق</translation>
    </message>
    <message>
        <source>Recognised</source>
        <extracomment>Outcome.RECOGNISED</extracomment>
        <translation>تم التعرّف</translation>
    </message>
    <message>
        <source>Matched more than one person</source>
        <extracomment>Outcome.AMBIGUOUS</extracomment>
        <translation>تطابق مع أكثر من شخص</translation>
    </message>
    <message>
        <source>Matched a record that is held for review</source>
        <extracomment>Outcome.HELD</extracomment>
        <translation>تطابق مع قيد معلّق للمراجعة</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <extracomment>Outcome.STRANGER</extracomment>
        <translation>لم يتم التعرّف</translation>
    </message>
    <message>
        <source>Could not tell who it was</source>
        <extracomment>Outcome.CANNOT_TELL</extracomment>
        <translation>تعذّر تحديد الشخص</translation>
    </message>
    <message>
        <source>Refused as a fake</source>
        <extracomment>Outcome.SUSPECT</extracomment>
        <translation>رُفض بوصفه تزييفًا</translation>
    </message>
    <message>
        <source>Nobody has the claimed ID</source>
        <extracomment>Outcome.UNKNOWN_ID</extracomment>
        <translation>لا أحد يحمل المعرّف المذكور</translation>
    </message>
</context>
</TS>
