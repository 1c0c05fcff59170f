<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>irisdesk</name>
    <message>
        <source>Clean the camera. The same marks show in every picture.</source>
        <extracomment>Upkeep.CLEAN_CAMERA</extracomment>
        <translation>Nettoyez la caméra. Les mêmes taches figurent sur chaque image.</translation>
    </message>
    <message>
        <source>No such camera. Plug it in, or choose another.</source>
        <extracomment>Fault.MISSING</extracomment>
        <translation>Caméra introuvable. Branchez-la ou choisissez-en une autre.</translation>
    </message>
    <message>
        <source>The camera was unplugged. Capture resumes when it is back.</source>
        <extracomment>Fault.UNPLUGGED</extracomment>
        <translation>La caméra a été débranchée. La capture reprendra à son retour.</translation>
    </message>
    <message>
        <source>Another program is using the camera. Close that program.</source>
        <extracomment>Fault.BUSY</extracomment>
        <translation>Un autre programme utilise la caméra. Fermez-le.</translation>
    </message>
    <message>
        <source>No permission to use the camera. On Linux, join the &apos;video&apos; group and log in again.</source>
        <extracomment>Fault.FORBIDDEN</extracomment>
        <translation>Accès à la caméra refusé. Sous Linux, rejoignez le groupe «&#xa0;video&#xa0;» et rouvrez la session.</translation>
    </message>
    <message>
        <source>macOS has not allowed camera access. Allow it in System Settings, Privacy &amp; Security, Camera.</source>
        <extracomment>Fault.DENIED</extracomment>
        <translation>macOS bloque la caméra. Autorisez-la dans Réglages Système, Confidentialité et sécurité, Caméra.</translation>
    </message>
    <message>
        <source>The USB bus is full. Use a port on another bus, or choose a smaller mode.</source>
        <extracomment>Fault.BUS_FULL</extracomment>
        <translation>Le bus USB est saturé. Utilisez un port d’un autre bus ou un mode plus petit.</translation>
    </message>
    <message>
        <source>The camera&apos;s pictures are in a format or size that cannot be read.</source>
        <extracomment>Fault.UNREADABLE</extracomment>
        <translation>Le format ou la taille des images de la caméra est illisible.</translation>
    </message>
    <message>
        <source>The camera has stopped sending pictures. Check its cable or trigger.</source>
        <extracomment>Fault.STALLED</extracomment>
        <translation>La caméra n’envoie plus d’images. Vérifiez son câble ou son déclencheur.</translation>
    </message>
    <message>
        <source>The camera keeps sending the same picture. Replug it if this lasts.</source>
        <extracomment>Fault.FROZEN</extracomment>
        <translation>La caméra envoie toujours la même image. Rebranchez-la si cela dure.</translation>
    </message>
    <message>
        <source>The picture is dark. Check that the infrared illuminator is on and the lens is uncovered.</source>
        <extracomment>Fault.DARK</extracomment>
        <translation>L’image est sombre. Vérifiez que l’éclairage infrarouge est allumé et l’objectif dégagé.</translation>
    </message>
    <message>
        <source>The illuminator is flashing, so only the lit frames are used.</source>
        <extracomment>Fault.STROBING</extracomment>
        <translation>L’éclairage clignote&#xa0;: seules les images éclairées sont utilisées.</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <extracomment>Fault.ENDED</extracomment>
        <translation>L’enregistrement est terminé.</translation>
    </message>
    <message>
        <source>The camera refused the user name or password. Enter its address again.</source>
        <extracomment>Fault.WRONG_PASSWORD</extracomment>
        <translation>La caméra a refusé l’identifiant ou le mot de passe. Ressaisissez son adresse.</translation>
    </message>
    <message>
        <source>The secret part of the address is not in the system keyring. Enter the address again.</source>
        <extracomment>Fault.NO_PASSWORD</extracomment>
        <translation>La partie secrète de l’adresse n’est pas dans le trousseau du système. Ressaisissez l’adresse.</translation>
    </message>
    <message>
        <source>No video comes from this address. Look up the stream&apos;s path in the camera&apos;s manual.</source>
        <extracomment>Fault.NOT_A_STREAM</extracomment>
        <translation>Aucune vidéo à cette adresse. Cherchez le chemin du flux dans le manuel de la caméra.</translation>
    </message>
    <message>
        <source>No picture arrives whole. Check the cable, or lower the camera&apos;s frame rate.</source>
        <extracomment>Fault.LOSING_PACKETS</extracomment>
        <translation>Aucune image n’arrive entière. Vérifiez le câble ou baissez la cadence de la caméra.</translation>
    </message>
    <message>
        <source>The scanner is not ready. Check it in its maker&apos;s program.</source>
        <extracomment>Fault.NOT_READY</extracomment>
        <translation>Le scanner n’est pas prêt. Vérifiez-le dans le logiciel du fabricant.</translation>
    </message>
    <message>
        <source>The scanner is not registered for enrolment. Ask its supplier to register it.</source>
        <extracomment>Fault.NOT_REGISTERED</extracomment>
        <translation>Le scanner n’est pas agréé pour l’enrôlement. Demandez au fournisseur de le déclarer.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer does not carry its signature, and was refused.</source>
        <extracomment>Fault.BAD_SIGNATURE</extracomment>
        <translation>La réponse du scanner ne porte pas sa signature et a été refusée.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is out of date. Check this computer&apos;s clock, or have it renewed.</source>
        <extracomment>Fault.EXPIRED</extracomment>
        <translation>Le certificat du scanner est périmé. Vérifiez l’horloge de l’ordinateur ou faites-le renouveler.</translation>
    </message>
    <message>
        <source>The scanner&apos;s certificate is not from a trusted issuer.</source>
        <extracomment>Fault.UNTRUSTED</extracomment>
        <translation>Le certificat du scanner ne vient pas d’un émetteur de confiance.</translation>
    </message>
    <message>
        <source>The scanner&apos;s pictures do not match their hashes, and were refused.</source>
        <extracomment>Fault.BROKEN_CHAIN</extracomment>
        <translation>Les images du scanner ne correspondent pas à leurs empreintes et ont été refusées.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer belongs to another capture, and was refused.</source>
        <extracomment>Fault.WRONG_TRANSACTION</extracomment>
        <translation>La réponse du scanner concerne une autre capture et a été refusée.</translation>
    </message>
    <message>
        <source>The scanner&apos;s answer names the wrong eye, and was refused.</source>
        <extracomment>Fault.WRONG_EYE</extracomment>
        <translation>La réponse du scanner désigne le mauvais œil et a été refusée.</translation>
    </message>
    <message>
        <source>{cause}</source>
        <extracomment>Refusal.BAD_LABEL</extracomment>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>it has no subject ID</source>
        <extracomment>Refusal.NO_ID</extracomment>
        <translation>il manque l’ID du sujet</translation>
    </message>
    <message>
        <source>{subject!r} is what a spreadsheet writes in place of an ID; correct it at the source</source>
        <extracomment>Refusal.MANGLED_ID</extracomment>
        <translation>{subject!r} est ce qu’un tableur écrit à la place d’un ID&#xa0;; corrigez-le à la source</translation>
    </message>
    <message>
        <source>the ID {subject!r} holds a character that cannot be seen; type it again</source>
        <extracomment>Refusal.HIDDEN_IN_ID</extracomment>
        <translation>l’ID {subject!r} contient un caractère invisible&#xa0;; ressaisissez-le</translation>
    </message>
    <message>
        <source>this ID has {count:,} rows, which is over the limit of {limit:,}</source>
        <extracomment>Refusal.TOO_MANY_ROWS</extracomment>
        <translation>cet ID a {count:,} lignes, au-delà de la limite de {limit:,}</translation>
    </message>
    <message>
        <source>no consent: it is recorded as {answer!r}</source>
        <extracomment>Refusal.CONSENT_REFUSED</extracomment>
        <translation>pas de consentement&#xa0;: la réponse notée est {answer!r}</translation>
    </message>
    <message>
        <source>no consent: {answer!r} is not a plain yes</source>
        <extracomment>Refusal.CONSENT_UNCLEAR</extracomment>
        <translation>pas de consentement&#xa0;: {answer!r} n’est pas un oui clair</translation>
    </message>
    <message>
        <source>no consent: a cell of the consent column is empty</source>
        <extracomment>Refusal.CONSENT_BLANK</extracomment>
        <translation>pas de consentement&#xa0;: une cellule de sa colonne est vide</translation>
    </message>
    <message>
        <source>no consent: {image} is also listed under {other}, without a yes</source>
        <extracomment>Refusal.CONSENT_CONTESTED</extracomment>
        <translation>pas de consentement&#xa0;: {image} figure aussi sous {other}, sans oui</translation>
    </message>
    <message>
        <source>record the person&apos;s consent first</source>
        <extracomment>Refusal.CONSENT_NEEDED</extracomment>
        <translation>notez d’abord le consentement de la personne</translation>
    </message>
    <message>
        <source>{subject} was erased on {date}, and comes back only with new consent</source>
        <extracomment>Refusal.ERASED</extracomment>
        <translation>la fiche {subject} a été effacée le {date} et ne revient qu’avec un nouveau consentement</translation>
    </message>
    <message>
        <source>the ID {subject} is taken; choose another, or re-enrol that person from the gallery</source>
        <extracomment>Refusal.ID_TAKEN</extracomment>
        <translation>l’ID {subject} est pris&#xa0;; choisissez-en un autre ou réenrôlez cette personne depuis la galerie</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject}</source>
        <extracomment>Refusal.NOT_ENROLLED</extracomment>
        <translation>personne n’est enrôlé sous {subject}</translation>
    </message>
    <message>
        <source>this ID belongs to {stored}, not {name}</source>
        <extracomment>Refusal.NAME_DIFFERS</extracomment>
        <translation>cet ID appartient à {stored}, et non à {name}</translation>
    </message>
    <message>
        <source>this ID is listed under two names, {name} and {other}</source>
        <extracomment>Refusal.TWO_NAMES</extracomment>
        <translation>cet ID figure sous deux noms, {name} et {other}</translation>
    </message>
    <message>
        <source>{image} is labelled as a {side} eye</source>
        <extracomment>Refusal.WRONG_SIDE_IN_RECORD</extracomment>
        <translation>{image} porte l’étiquette œil {side}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye)</source>
        <extracomment>Refusal.DUPLICATE</extracomment>
        <translation>déjà enrôlé sous {other} (œil {side})</translation>
    </message>
    <message>
        <source>cannot tell whether this is {other} ({side} eye): {cause}</source>
        <extracomment>Refusal.IN_DOUBT</extracomment>
        <translation>impossible de dire s’il s’agit de {other} (œil {side})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>already enrolled as {other} ({side} eye), from a mirrored or turned picture; check the camera&apos;s mounting</source>
        <extracomment>Refusal.REMOUNTED</extracomment>
        <translation>déjà enrôlé sous {other} (œil {side}), d’après une image en miroir ou tournée&#xa0;; vérifiez le montage de la caméra</translation>
    </message>
    <message>
        <source>{image} does not match the {side} eye already enrolled for this subject</source>
        <extracomment>Refusal.MISMATCH</extracomment>
        <translation>{image} ne correspond pas à l’œil {side} déjà enrôlé pour ce sujet</translation>
    </message>
    <message>
        <source>{image} is already enrolled as this subject&apos;s {side} eye</source>
        <extracomment>Refusal.OTHER_SIDE</extracomment>
        <translation>{image} est déjà enrôlée comme œil {side} de ce sujet</translation>
    </message>
    <message>
        <source>{image} and {other} show the same eye, but are given as left and right</source>
        <extracomment>Refusal.BOTH_SIDES</extracomment>
        <translation>{image} et {other} montrent le même œil, mais sont données pour gauche et droit</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, but are both given as the {side} eye</source>
        <extracomment>Refusal.DIFFERENT_EYES</extracomment>
        <translation>{image} et {other} ne correspondent pas, mais sont toutes deux données pour l’œil {side}</translation>
    </message>
    <message>
        <source>{image} and {other} do not match, and no side tells them apart</source>
        <extracomment>Refusal.NO_SIDES</extracomment>
        <translation>{image} et {other} ne correspondent pas, et aucun côté ne les distingue</translation>
    </message>
    <message>
        <source>this would give the subject more than two eyes</source>
        <extracomment>Refusal.THIRD_EYE</extracomment>
        <translation>le sujet aurait alors plus de deux yeux</translation>
    </message>
    <message>
        <source>{subject} is already enrolled, and no image here matches their stored eye</source>
        <extracomment>Refusal.UNPROVEN</extracomment>
        <translation>{subject} est déjà enrôlé, et aucune de ces images ne correspond à son œil conservé</translation>
    </message>
    <message>
        <source>none of the images can be stored</source>
        <extracomment>Refusal.NO_IMAGE</extracomment>
        <translation>aucune des images ne peut être conservée</translation>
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
        <translation>cet œil a déjà atteint la limite de {limit} images</translation>
    </message>
    <message>
        <source>this image was already stored</source>
        <extracomment>Refusal.ALREADY_STORED</extracomment>
        <translation>cette image est déjà conservée</translation>
    </message>
    <message>
        <source>given verbally</source>
        <extracomment>ConsentMethod.VERBAL</extracomment>
        <translation>donné oralement</translation>
    </message>
    <message>
        <source>given on a signed form</source>
        <extracomment>ConsentMethod.SIGNED_FORM</extracomment>
        <translation>donné sur un formulaire signé</translation>
    </message>
    <message>
        <source>given by a guardian</source>
        <extracomment>ConsentMethod.GUARDIAN</extracomment>
        <translation>donné par un tuteur</translation>
    </message>
    <message>
        <source>given in a list</source>
        <extracomment>ConsentMethod.LIST</extracomment>
        <translation>donné dans une liste</translation>
    </message>
    <message>
        <source>given</source>
        <extracomment>ConsentMethod.OTHER</extracomment>
        <translation>donné</translation>
    </message>
    <message>
        <source>enrolled</source>
        <extracomment>Action.ENROL</extracomment>
        <translation>enrôlement</translation>
    </message>
    <message>
        <source>enrolled again</source>
        <extracomment>Action.RE_ENROL</extracomment>
        <translation>réenrôlement</translation>
    </message>
    <message>
        <source>refreshed</source>
        <extracomment>Action.REFRESH</extracomment>
        <translation>actualisation</translation>
    </message>
    <message>
        <source>eye marked missing</source>
        <extracomment>Action.MISSING_EYE</extracomment>
        <translation>œil noté manquant</translation>
    </message>
    <message>
        <source>templates loaded</source>
        <extracomment>Action.BULK_LOAD</extracomment>
        <translation>gabarits chargés</translation>
    </message>
    <message>
        <source>consent recorded</source>
        <extracomment>Action.CONSENT</extracomment>
        <translation>consentement noté</translation>
    </message>
    <message>
        <source>consented anew after erasure</source>
        <extracomment>Action.CONSENTED_ANEW</extracomment>
        <translation>nouveau consentement après effacement</translation>
    </message>
    <message>
        <source>renamed</source>
        <extracomment>Action.RENAME</extracomment>
        <translation>changement de nom</translation>
    </message>
    <message>
        <source>check overridden</source>
        <extracomment>Action.OVERRIDE</extracomment>
        <translation>contrôle outrepassé</translation>
    </message>
    <message>
        <source>second enrolment cancelled</source>
        <extracomment>Action.DUPLICATE</extracomment>
        <translation>second enrôlement annulé</translation>
    </message>
    <message>
        <source>re-enrolment cancelled</source>
        <extracomment>Action.MISMATCH</extracomment>
        <translation>réenrôlement annulé</translation>
    </message>
    <message>
        <source>verified</source>
        <extracomment>Action.VERIFY</extracomment>
        <translation>vérification</translation>
    </message>
    <message>
        <source>searched for</source>
        <extracomment>Action.IDENTIFY</extracomment>
        <translation>recherche</translation>
    </message>
    <message>
        <source>erased</source>
        <extracomment>CaseDecision.ERASE</extracomment>
        <translation>effacement</translation>
    </message>
    <message>
        <source>erasure not finished</source>
        <extracomment>Action.ERASE_UNFINISHED</extracomment>
        <translation>effacement inachevé</translation>
    </message>
    <message>
        <source>images written out</source>
        <extracomment>Action.EXPORT</extracomment>
        <translation>images exportées</translation>
    </message>
    <message>
        <source>backed up</source>
        <extracomment>Action.BACKUP</extracomment>
        <translation>sauvegarde</translation>
    </message>
    <message>
        <source>restored</source>
        <extracomment>Action.RESTORE</extracomment>
        <translation>restauration</translation>
    </message>
    <message>
        <source>passphrase changed</source>
        <extracomment>Action.PASSPHRASE_CHANGED</extracomment>
        <translation>phrase secrète changée</translation>
    </message>
    <message>
        <source>re-encoded</source>
        <extracomment>Action.RE_ENCODE</extracomment>
        <translation>réencodage</translation>
    </message>
    <message>
        <source>recording started</source>
        <extracomment>Action.RECORDING_STARTED</extracomment>
        <translation>enregistrement lancé</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <extracomment>Action.RECORDING_STOPPED</extracomment>
        <translation>enregistrement arrêté</translation>
    </message>
    <message>
        <source>recording deleted</source>
        <extracomment>Action.RECORDING_DELETED</extracomment>
        <translation>enregistrement supprimé</translation>
    </message>
    <message>
        <source>recording copied</source>
        <extracomment>Action.RECORDING_COPIED</extracomment>
        <translation>enregistrement copié</translation>
    </message>
    <message>
        <source>match</source>
        <extracomment>SearchOutcome.MATCH</extracomment>
        <translation>correspondance</translation>
    </message>
    <message>
        <source>no match</source>
        <extracomment>SearchOutcome.NO_MATCH</extracomment>
        <translation>aucune correspondance</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <extracomment>SearchOutcome.CANNOT_TELL</extracomment>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>matches different people</source>
        <extracomment>SearchOutcome.AMBIGUOUS</extracomment>
        <translation>correspond à plusieurs personnes</translation>
    </message>
    <message>
        <source>refused as a fake</source>
        <extracomment>SearchOutcome.REFUSED</extracomment>
        <translation>refusé comme leurre</translation>
    </message>
    <message>
        <source>the recordings in {folder} are not there any more; put the folder back or, if they were deleted, say so with &apos;gallery recordings delete --missing&apos;</source>
        <extracomment>RecordingTrouble.MISSING</extracomment>
        <translation>les enregistrements de {folder} ont disparu&#xa0;; remettez le dossier ou, s’ils ont été supprimés, indiquez-le avec &apos;gallery recordings delete --missing&apos;</translation>
    </message>
    <message>
        <source>the recordings in {folder} open with this passphrase, but no gallery has that name; if they are this gallery&apos;s, move them into {own}, and otherwise move the folder away</source>
        <extracomment>RecordingTrouble.UNCLAIMED</extracomment>
        <translation>les enregistrements de {folder} s’ouvrent avec cette phrase secrète, mais aucune galerie ne porte ce nom&#xa0;; s’ils sont à cette galerie, placez-les dans {own}, sinon déplacez le dossier</translation>
    </message>
    <message>
        <source>{cause}; delete it with &apos;gallery recordings delete {name}&apos; or, if it is another gallery&apos;s, move it away</source>
        <extracomment>RecordingTrouble.UNREADABLE</extracomment>
        <translation>{cause}&#xa0;; supprimez-le avec &apos;gallery recordings delete {name}&apos; ou, s’il est à une autre galerie, déplacez-le</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>gui/language.py</extracomment>
        <translation>gauche</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>gui/language.py</extracomment>
        <translation>droit</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>gui/language.py</extracomment>
        <translation>indéterminé</translation>
    </message>
    <message>
        <source>No camera. Plug one in, or choose a source under Setup.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Aucune caméra. Branchez-en une ou choisissez une source dans Réglages.</translation>
    </message>
    <message>
        <source>LIVE</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>EN DIRECT</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>SIMULATION</translation>
    </message>
    <message>
        <source>REPLAY: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>RELECTURE&#xa0;: personne n’est présent</translation>
    </message>
    <message>
        <source>STILLS: not a live person</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>PHOTOS&#xa0;: personne n’est présent</translation>
    </message>
    <message>
        <source>SCANNER</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>SCANNER</translation>
    </message>
    <message>
        <source>Camera picture</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Image de la caméra</translation>
    </message>
    <message>
        <source>STILL</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>PHOTO</translation>
    </message>
    <message>
        <source>Look into the scanner.</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Regardez dans le scanner.</translation>
    </message>
    <message>
        <source>Starting the camera…</source>
        <extracomment>gui/live/panel.py</extracomment>
        <translation>Démarrage de la caméra…</translation>
    </message>
    <message>
        <source>Distance</source>
        <extracomment>Term.DISTANCE</extracomment>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Flou</translation>
    </message>
    <message>
        <source>Gaze</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Regard</translation>
    </message>
    <message>
        <source>Lids</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Paupières</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Simulated person</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Personne simulée</translation>
    </message>
    <message>
        <source>Simulated eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Œil simulé</translation>
    </message>
    <message>
        <source>What is shown</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Ce qui est montré</translation>
    </message>
    <message>
        <source>Glasses</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Lunettes</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>Person {number} (enrolled)</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Personne {number} (enrôlée)</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Personne {number}</translation>
    </message>
    <message>
        <source>A real eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Un vrai œil</translation>
    </message>
    <message>
        <source>A print</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Une impression</translation>
    </message>
    <message>
        <source>A screen</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Un écran</translation>
    </message>
    <message>
        <source>A textured lens</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Une lentille</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Unreadable: {count}</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Illisibles&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Left eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Œil gauche</translation>
    </message>
    <message>
        <source>Right eye</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Œil droit</translation>
    </message>
    <message>
        <source>Both eyes</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Deux yeux</translation>
    </message>
    <message>
        <source>Stills</source>
        <extracomment>gui/live/source_controls.py</extracomment>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Focus</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Mise au point</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>Breakdown.CAMERA</extracomment>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>The camera gives a mirror image</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>La caméra donne une image en miroir</translation>
    </message>
    <message>
        <source>It shows two eyes, in the opposite order</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Elle montre deux yeux, en ordre inverse</translation>
    </message>
    <message>
        <source>Meter exposure on the eye</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Mesurer l’exposition sur l’œil</translation>
    </message>
    <message>
        <source>Automatic: the most iris</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Automatique&#xa0;: le plus d’iris</translation>
    </message>
    <message>
        <source>Show the cameras…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Voir les caméras…</translation>
    </message>
    <message>
        <source>Test this camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Tester la caméra</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Source</translation>
    </message>
    <message>
        <source>A scanner, or a network, industrial or Pi camera…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Scanner, caméra réseau, industrielle ou Pi…</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Caméra simulée</translation>
    </message>
    <message>
        <source>A video or recording…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Une vidéo ou un enregistrement…</translation>
    </message>
    <message>
        <source>A folder of images…</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Un dossier d’images…</translation>
    </message>
    <message>
        <source>The driver gives {mode}.</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Le pilote fournit {mode}.</translation>
    </message>
    <message>
        <source>Play a video</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Lire une vidéo</translation>
    </message>
    <message>
        <source>Play a folder of images</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Lire un dossier d’images</translation>
    </message>
    <message>
        <source>{angle}° clockwise</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>{angle}° sens horaire</translation>
    </message>
    <message>
        <source>Not turned</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>None chosen</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Aucune choisie</translation>
    </message>
    <message>
        <source>No camera found</source>
        <extracomment>gui/pages/setup/camera.py</extracomment>
        <translation>Aucune caméra trouvée</translation>
    </message>
    <message>
        <source>Network camera (HTTP or RTSP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Caméra réseau (HTTP ou RTSP)</translation>
    </message>
    <message>
        <source>Address</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The stream&apos;s address is in the camera&apos;s manual, and starts with http:// or rtsp://. The password is kept in the system keyring, never in the settings.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>L’adresse du flux est dans le manuel de la caméra et commence par http:// ou rtsp://. Le mot de passe est gardé dans le trousseau du système, jamais dans les réglages.</translation>
    </message>
    <message>
        <source>Certified scanner (MOSIP)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Scanner certifié (MOSIP)</translation>
    </message>
    <message>
        <source>Port</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Port</translation>
    </message>
    <message>
        <source>Leave the port empty to look for the scanner on this computer.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Laissez le port vide pour chercher le scanner sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Industrial camera (GenICam)</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Caméra industrielle (GenICam)</translation>
    </message>
    <message>
        <source>ID</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Leave the ID empty to take the first camera that answers.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Laissez l’ID vide pour prendre la première caméra qui répond.</translation>
    </message>
    <message>
        <source>Raspberry Pi camera module</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Module caméra Raspberry Pi</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Leave the number empty for the first module.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Laissez le numéro vide pour le premier module.</translation>
    </message>
    <message>
        <source>Two cameras, one for each eye</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Deux caméras, une par œil</translation>
    </message>
    <message>
        <source>Right,left</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Droite,gauche</translation>
    </message>
    <message>
        <source>Give each one&apos;s number or ID, as in 0,2.</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Indiquez le numéro ou l’ID de chacune, par exemple 0,2.</translation>
    </message>
    <message>
        <source>Connect a camera</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Connecter une caméra</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Type</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>gui/pages/setup/connecting.py</extracomment>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>The report holds no picture and no template, so it is safe to send.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Le rapport ne contient ni image ni gabarit&#xa0;: il peut être envoyé sans risque.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Enregistrer le rapport…</translation>
    </message>
    <message>
        <source>Test again</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Retester</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Step {number} of {count}. The test takes at most a minute.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Étape {number} sur {count}. Le test dure une minute au plus.</translation>
    </message>
    <message>
        <source>Back to Setup</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Retour aux réglages</translation>
    </message>
    <message>
        <source>Save the report</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>Enregistrer le rapport</translation>
    </message>
    <message>
        <source>{mark} {check}: {grade}</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>{mark} {check}&#xa0;: {grade}</translation>
    </message>
    <message>
        <source>✓ Saved {name}.</source>
        <extracomment>gui/pages/setup/guide.py</extracomment>
        <translation>✓ {name} enregistré.</translation>
    </message>
    <message>
        <source>Wave a hand in front of the camera that you mean. You can change it later under Setup.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Agitez la main devant la caméra voulue. Vous pourrez en changer dans Réglages.</translation>
    </message>
    <message>
        <source>Too coarse: probably for face login.</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Trop peu définie&#xa0;: sans doute pour la connexion par visage.</translation>
    </message>
    <message>
        <source>{size}, {rate:g} frames a second</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>{size}, {rate:g} images par seconde</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Choisir une caméra</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Which camera looks at the eye?</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Quelle caméra regarde l’œil&#xa0;?</translation>
    </message>
    <message>
        <source>Picture of {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Image de {camera}</translation>
    </message>
    <message>
        <source>Use this camera</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Utiliser cette caméra</translation>
    </message>
    <message>
        <source>Use {camera}</source>
        <extracomment>gui/pages/setup/picker.py</extracomment>
        <translation>Utiliser {camera}</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language of the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Langue de la fenêtre</translation>
    </message>
    <message>
        <source>Usual language of subjects</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Langue habituelle des sujets</translation>
    </message>
    <message>
        <source>Guide distance with tones</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Guider la distance par des sons</translation>
    </message>
    <message>
        <source>Speak the prompts</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Dire les consignes</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Beep on capture</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Bip à la capture</translation>
    </message>
    <message>
        <source>The person at the camera</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La personne devant la caméra</translation>
    </message>
    <message>
        <source>The demo keeps no settings, and speaks the language that it was started in.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La démo ne garde aucun réglage et reste dans sa langue de départ.</translation>
    </message>
    <message>
        <source>Start irisdesk again to change the language.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Relancez irisdesk pour changer de langue.</translation>
    </message>
    <message>
        <source>The folder that holds a folder for each language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Le dossier qui contient un dossier par langue</translation>
    </message>
    <message>
        <source>Recordings in {folder} come before the system&apos;s voice.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Les enregistrements de {folder} passent avant la voix du système.</translation>
    </message>
    <message>
        <source>The system&apos;s voice speaks, unless you have recordings named as in sw/closer.wav.</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>La voix du système parle, sauf si vous avez des enregistrements nommés comme sw/closer.wav.</translation>
    </message>
    <message>
        <source>As the window</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Comme la fenêtre</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Usual language</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Langue habituelle</translation>
    </message>
    <message>
        <source>Recorded prompts…</source>
        <extracomment>gui/pages/setup/presentation.py</extracomment>
        <translation>Consignes enregistrées…</translation>
    </message>
    <message>
        <source>1 in a million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 sur un million</translation>
    </message>
    <message>
        <source>1 in 100 million</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 sur 100 millions</translation>
    </message>
    <message>
        <source>1 in 10 billion</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 sur 10 milliards</translation>
    </message>
    <message>
        <source>1 in 10,000 (lax)</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>1 sur 10 000 (laxiste)</translation>
    </message>
    <message>
        <source>What the matcher handles well</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Adapté au comparateur</translation>
    </message>
    <message>
        <source>Strict ISO/IEC 29794-6</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>ISO/IEC 29794-6 strict</translation>
    </message>
    <message>
        <source>MOSIP registration</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Enrôlement MOSIP</translation>
    </message>
    <message>
        <source>Any sign of life</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Tout signe de vie</translation>
    </message>
    <message>
        <source>Look left and right on request</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Regard à gauche et à droite</translation>
    </message>
    <message>
        <source>Pupil answers the screen&apos;s light</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Réaction à la lumière de l’écran</translation>
    </message>
    <message>
        <source>{measure}, minimum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}, minimum</translation>
    </message>
    <message>
        <source>{measure}, maximum</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>{measure}, maximum</translation>
    </message>
    <message>
        <source>False match rate</source>
        <extracomment>Term.FMR</extracomment>
        <translation>Fausses corresp. (FMR)</translation>
    </message>
    <message>
        <source>Liveness</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Preuve de vie</translation>
    </message>
    <message>
        <source>Quality profile</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Profil de qualité</translation>
    </message>
    <message>
        <source>{measure} ({unit})</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>{measure} ({unit})</translation>
    </message>
    <message>
        <source>False matches</source>
        <extracomment>Term.FALSE_MATCHES</extracomment>
        <translation>Fausses corresp.</translation>
    </message>
    <message>
        <source>Quality</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Reset to the defaults</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Rétablir les valeurs par défaut</translation>
    </message>
    <message>
        <source>Your account may not change these.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Votre compte ne permet pas de les modifier.</translation>
    </message>
    <message>
        <source>Who is accepted</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Qui est accepté</translation>
    </message>
    <message>
        <source>The default is {value}.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Par défaut&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>● marks what differs from the default. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>● signale un écart par rapport au défaut. Tout changement est consigné.</translation>
    </message>
    <message>
        <source>These are the defaults. Every change is logged.</source>
        <extracomment>gui/pages/setup/strictness.py</extracomment>
        <translation>Ce sont les valeurs par défaut. Tout changement est consigné.</translation>
    </message>
    <message>
        <source>Sections</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Erase the last volunteer</source>
        <extracomment>gui/shell/volunteer.py</extracomment>
        <translation>Effacer le dernier volontaire</translation>
    </message>
    <message>
        <source>irisdesk demo: the gallery is thrown away on closing</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Démo irisdesk&#xa0;: la galerie est supprimée à la fermeture</translation>
    </message>
    <message>
        <source>The enrolment in progress is not saved. Close anyway?</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>L’enrôlement en cours n’est pas enregistré. Fermer quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Filmer</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Recognise</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Reconnaître</translation>
    </message>
    <message>
        <source>Enrol</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Enrôler</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Audit</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Setup</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>● Recording</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>● En cours</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Fin de la présentation</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>In this window</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Dans cette fenêtre</translation>
    </message>
    <message>
        <source>On a second screen</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Sur un second écran</translation>
    </message>
    <message>
        <source>Subject&apos;s display</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Écran du sujet</translation>
    </message>
    <message>
        <source>Subject&apos;s language</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Langue du sujet</translation>
    </message>
    <message>
        <source>For this person only. The next one starts in the language chosen under Setup.</source>
        <extracomment>gui/subject/controls.py</extracomment>
        <translation>Pour cette personne seulement. La suivante commence dans la langue choisie dans Réglages.</translation>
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
        <translation>{value}&#xa0;%</translation>
    </message>
    <message>
        <source>{value} bits</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{value} bits</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; higher is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})&#xa0;; plus c’est haut, mieux c’est</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; lower is better</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})&#xa0;; plus c’est bas, mieux c’est</translation>
    </message>
    <message>
        <source>{measure}, in {unit}; the middle is best</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>{measure} ({unit})&#xa0;; le milieu est l’idéal</translation>
    </message>
    <message>
        <source>good</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>bon</translation>
    </message>
    <message>
        <source>acceptable</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>acceptable</translation>
    </message>
    <message>
        <source>marginal</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>limite</translation>
    </message>
    <message>
        <source>too small</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>trop petit</translation>
    </message>
    <message>
        <source>needs {minimum:g} to {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requis {minimum:g} à {maximum:g}</translation>
    </message>
    <message>
        <source>needs ≥ {minimum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requis ≥ {minimum:g}</translation>
    </message>
    <message>
        <source>needs ≤ {maximum:g}</source>
        <extracomment>gui/widgets/gauges.py</extracomment>
        <translation>requis ≤ {maximum:g}</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>This file&apos;s passphrase; empty for the gallery&apos;s:</source>
        <extracomment>gui/widgets/opener.py</extracomment>
        <translation>Phrase secrète de ce fichier&#xa0;; vide pour celle de la galerie&#xa0;:</translation>
    </message>
    <message>
        <source>Blink, please.</source>
        <extracomment>Prompt.BLINK</extracomment>
        <translation>Clignez des yeux.</translation>
    </message>
    <message>
        <source>Look at the camera.</source>
        <extracomment>Prompt.LOOK_AHEAD</extracomment>
        <translation>Regardez la caméra.</translation>
    </message>
    <message>
        <source>Look to your left.</source>
        <extracomment>Prompt.LOOK_LEFT</extracomment>
        <translation>Regardez à votre gauche.</translation>
    </message>
    <message>
        <source>Look to your right.</source>
        <extracomment>Prompt.LOOK_RIGHT</extracomment>
        <translation>Regardez à votre droite.</translation>
    </message>
    <message>
        <source>Hold still while the screen brightens.</source>
        <extracomment>Prompt.WATCH_THE_SCREEN</extracomment>
        <translation>Ne bougez pas pendant que l’écran s’éclaire.</translation>
    </message>
    <message>
        <source>blinked</source>
        <extracomment>Sign.BLINK</extracomment>
        <translation>a cligné</translation>
    </message>
    <message>
        <source>gaze moved against the lids</source>
        <extracomment>Sign.GAZE</extracomment>
        <translation>le regard a bougé sous les paupières</translation>
    </message>
    <message>
        <source>pupil changed size</source>
        <extracomment>Sign.PUPIL</extracomment>
        <translation>la pupille a changé de taille</translation>
    </message>
    <message>
        <source>glints moved over the iris</source>
        <extracomment>Sign.GLINTS</extracomment>
        <translation>les reflets ont glissé sur l’iris</translation>
    </message>
    <message>
        <source>answered the challenge</source>
        <extracomment>Sign.CHALLENGE</extracomment>
        <translation>a répondu au défi</translation>
    </message>
    <message>
        <source>looks like a print, a screen, a textured lens or an artificial eye</source>
        <extracomment>Sign.LOOKS_FAKE</extracomment>
        <translation>ressemble à une impression, un écran, une lentille texturée ou un œil artificiel</translation>
    </message>
    <message>
        <source>the pattern stayed put as the pupil moved, as a textured lens does</source>
        <extracomment>Sign.LENS</extracomment>
        <translation>le motif est resté fixe quand la pupille a bougé, comme une lentille texturée</translation>
    </message>
    <message>
        <source>a still, judged on the image alone</source>
        <extracomment>Sign.JUDGED_ALONE</extracomment>
        <translation>une photo, jugée sur l’image seule</translation>
    </message>
    <message>
        <source>Good image.</source>
        <extracomment>Advice.GOOD</extracomment>
        <translation>Bonne image.</translation>
    </message>
    <message>
        <source>No iris found. Look into the camera with the eye open.</source>
        <extracomment>Advice.NO_IRIS</extracomment>
        <translation>Aucun iris trouvé. Regardez la caméra, l’œil ouvert.</translation>
    </message>
    <message>
        <source>Too dark. Add light or raise the exposure.</source>
        <extracomment>Advice.TOO_DARK</extracomment>
        <translation>Trop sombre. Éclairez ou augmentez l’exposition.</translation>
    </message>
    <message>
        <source>Too bright. Lower the exposure.</source>
        <extracomment>Advice.TOO_BRIGHT</extracomment>
        <translation>Trop clair. Baissez l’exposition.</translation>
    </message>
    <message>
        <source>Move closer.</source>
        <extracomment>Advice.CLOSER</extracomment>
        <translation>Approchez-vous.</translation>
    </message>
    <message>
        <source>Move further back.</source>
        <extracomment>Advice.FURTHER</extracomment>
        <translation>Reculez.</translation>
    </message>
    <message>
        <source>Centre the eye in the picture.</source>
        <extracomment>Advice.CENTRE</extracomment>
        <translation>Centrez l’œil dans l’image.</translation>
    </message>
    <message>
        <source>Take glasses off, or tilt them away from the glare.</source>
        <extracomment>Advice.GLASSES</extracomment>
        <translation>Enlevez les lunettes, ou inclinez-les contre le reflet.</translation>
    </message>
    <message>
        <source>Open the eye wider.</source>
        <extracomment>Advice.OPEN_WIDER</extracomment>
        <translation>Ouvrez l’œil plus grand.</translation>
    </message>
    <message>
        <source>Hold still.</source>
        <extracomment>Advice.HOLD_STILL</extracomment>
        <translation>Ne bougez pas.</translation>
    </message>
    <message>
        <source>Out of focus. Move slowly closer or further back.</source>
        <extracomment>Advice.BLURRED</extracomment>
        <translation>Image floue. Avancez ou reculez lentement.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use near-infrared light.</source>
        <extracomment>Advice.NEEDS_INFRARED</extracomment>
        <translation>L’iris est presque aussi sombre que la pupille. Éclairez en proche infrarouge.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge has too little contrast. Light the eye more evenly.</source>
        <extracomment>Advice.SOFT_LIMBUS</extracomment>
        <translation>Le bord de l’iris manque de contraste. Éclairez l’œil plus uniformément.</translation>
    </message>
    <message>
        <source>The pupil is very small. Dim the room.</source>
        <extracomment>Advice.PUPIL_SMALL</extracomment>
        <translation>La pupille est très petite. Tamisez la pièce.</translation>
    </message>
    <message>
        <source>The pupil is very wide. Brighten the room.</source>
        <extracomment>Advice.PUPIL_WIDE</extracomment>
        <translation>La pupille est très dilatée. Éclairez la pièce.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre. Look at the camera, with the eye wide open.</source>
        <extracomment>Advice.PUPIL_ODD</extracomment>
        <translation>La pupille semble irrégulière ou décentrée. Regardez la caméra, l’œil grand ouvert.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Move the light further from the lens.</source>
        <extracomment>Advice.BRIGHT_PUPIL</extracomment>
        <translation>La pupille est plus claire que l’iris. Éloignez la lumière de l’objectif.</translation>
    </message>
    <message>
        <source>The picture is half its true height, like one field of interlaced video. Use whole frames.</source>
        <extracomment>Advice.SQUASHED</extracomment>
        <translation>L’image n’a que la moitié de sa hauteur, comme une trame de vidéo entrelacée. Utilisez des images entières.</translation>
    </message>
    <message>
        <source>Too few grey levels. Adjust the exposure.</source>
        <extracomment>Advice.FEW_GREYS</extracomment>
        <translation>Trop peu de niveaux de gris. Réglez l’exposition.</translation>
    </message>
    <message>
        <source>Too little iris detail shows. Open the eye wide, and check the focus.</source>
        <extracomment>Advice.LITTLE_DETAIL</extracomment>
        <translation>L’iris montre trop peu de détails. Ouvrez grand l’œil et vérifiez la mise au point.</translation>
    </message>
    <message>
        <source>nothing was compared</source>
        <extracomment>Cause.NO_IRIS</extracomment>
        <translation>rien n’a été comparé</translation>
    </message>
    <message>
        <source>too little of the iris shows in both images</source>
        <extracomment>Cause.TOO_FEW_BITS</extracomment>
        <translation>trop peu d’iris est visible dans les deux images</translation>
    </message>
    <message>
        <source>the images agree only where a patterned contact lens would lie</source>
        <extracomment>Cause.LENS</extracomment>
        <translation>les images ne concordent que là où serait une lentille à motif</translation>
    </message>
    <message>
        <source>the images agree only as dirt or another pattern fixed to the camera would</source>
        <extracomment>Cause.CAMERA</extracomment>
        <translation>les images ne concordent que comme le ferait une saleté ou un motif fixe de la caméra</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Command.ACCEPT</extracomment>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Capture again</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Recapturer</translation>
    </message>
    <message>
        <source>Mark this eye missing</source>
        <extracomment>Command.MARK_MISSING</extracomment>
        <translation>Noter cet œil manquant</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <extracomment>Command.OVERRULE</extracomment>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>Start from the first eye</source>
        <extracomment>Command.RECAPTURE</extracomment>
        <translation>Reprendre au premier œil</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <extracomment>Command.SWAP</extracomment>
        <translation>Inverser gauche et droite</translation>
    </message>
    <message>
        <source>liveness overridden</source>
        <extracomment>Command.OVERRIDE_LIVENESS</extracomment>
        <translation>preuve de vie outrepassée</translation>
    </message>
    <message>
        <source>That eye is already captured. Show the other eye.</source>
        <extracomment>PassedOver.OTHER_EYE</extracomment>
        <translation>Cet œil est déjà capturé. Montrez l’autre.</translation>
    </message>
    <message>
        <source>That picture has been used. A new one is needed.</source>
        <extracomment>PassedOver.SAME_PICTURE</extracomment>
        <translation>Cette image a déjà servi. Il en faut une nouvelle.</translation>
    </message>
    <message>
        <source>This looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>PassedOver.FAKE</extracomment>
        <translation>Ceci ressemble à une impression, un écran, une lentille texturée ou un œil artificiel.</translation>
    </message>
    <message>
        <source>No sign of life was seen. Ask for a blink.</source>
        <extracomment>PassedOver.NOT_LIVE</extracomment>
        <translation>Aucun signe de vie. Demandez de cligner des yeux.</translation>
    </message>
    <message>
        <source>A scanner cannot run a liveness challenge. Turn the challenge off under Setup.</source>
        <extracomment>PassedOver.NO_CHALLENGE</extracomment>
        <translation>Un scanner ne peut pas lancer de défi. Désactivez le défi dans Réglages.</translation>
    </message>
    <message>
        <source>The camera sent no pictures.</source>
        <extracomment>PassedOver.NO_PICTURES</extracomment>
        <translation>La caméra n’a envoyé aucune image.</translation>
    </message>
    <message>
        <source>{subject} is enrolled.</source>
        <extracomment>Notice.SAVED</extracomment>
        <translation>Enrôlement de {subject} terminé.</translation>
    </message>
    <message>
        <source>Not saved: {cause}</source>
        <extracomment>Notice.NOT_SAVED</extracomment>
        <translation>Non enregistré&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The new capture was not recognised as this person.</source>
        <extracomment>Notice.NOT_RECOGNISED</extracomment>
        <translation>La nouvelle capture n’a pas été reconnue comme cette personne.</translation>
    </message>
    <message>
        <source>Cancelled. Nobody was enrolled.</source>
        <extracomment>Notice.CANCELLED</extracomment>
        <translation>Annulé. Personne n’a été enrôlé.</translation>
    </message>
    <message>
        <source>By its shape, this is the {side} eye. If so, swap left and right.</source>
        <extracomment>Notice.LOOKS_SWAPPED</extracomment>
        <translation>D’après sa forme, c’est l’œil {side}. Si oui, inversez gauche et droite.</translation>
    </message>
    <message>
        <source>By their shape, left and right are the wrong way round. If so, swap them.</source>
        <extracomment>Notice.BOTH_LOOK_SWAPPED</extracomment>
        <translation>D’après leur forme, gauche et droite sont inversés. Si oui, échangez-les.</translation>
    </message>
    <message>
        <source>The picture looks upside down. Check the camera&apos;s rotation under Setup.</source>
        <extracomment>Notice.LOOKS_UPSIDE_DOWN</extracomment>
        <translation>L’image semble à l’envers. Vérifiez la rotation de la caméra dans Réglages.</translation>
    </message>
    <message>
        <source>Cancelled, since {subject} was erased.</source>
        <extracomment>Notice.ERASED</extracomment>
        <translation>Annulé, car la fiche {subject} a été effacée.</translation>
    </message>
    <message>
        <source>Iris size</source>
        <extracomment>Check.IRIS_SIZE</extracomment>
        <translation>Taille de l’iris</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>Check.SHARPNESS</extracomment>
        <translation>Netteté</translation>
    </message>
    <message>
        <source>Infrared light</source>
        <extracomment>Check.INFRARED</extracomment>
        <translation>Lumière infrarouge</translation>
    </message>
    <message>
        <source>Usable pictures</source>
        <extracomment>Check.USABLE</extracomment>
        <translation>Images utilisables</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <extracomment>Check.FRAME_RATE</extracomment>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Upright and unmirrored</source>
        <extracomment>Check.ORIENTATION</extracomment>
        <translation>À l’endroit, sans miroir</translation>
    </message>
    <message>
        <source>Clean window</source>
        <extracomment>Check.CLEAN_WINDOW</extracomment>
        <translation>Vitre propre</translation>
    </message>
    <message>
        <source>Two captures of one eye</source>
        <extracomment>Check.MATCH</extracomment>
        <translation>Deux captures d’un œil</translation>
    </message>
    <message>
        <source>failed</source>
        <extracomment>Grade.FAILED</extracomment>
        <translation>échec</translation>
    </message>
    <message>
        <source>not known</source>
        <extracomment>Grade.NOT_KNOWN</extracomment>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>No iris was seen.</source>
        <extracomment>Remark.NO_IRIS</extracomment>
        <translation>Aucun iris n’a été vu.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across.</source>
        <extracomment>Remark.LARGE</extracomment>
        <translation>L’iris fait {diameter_px} px de diamètre.</translation>
    </message>
    <message>
        <source>The iris is {diameter_px} px across, and should be {wanted_px}. Move closer, or use a larger mode.</source>
        <extracomment>Remark.SMALL</extracomment>
        <translation>L’iris fait {diameter_px} px de diamètre, au lieu de {wanted_px}. Approchez-vous ou prenez un mode plus grand.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100.</source>
        <extracomment>Remark.SHARP</extracomment>
        <translation>La mise au point obtient {focus} sur 100.</translation>
    </message>
    <message>
        <source>Focus scores {focus} of 100, and should reach {wanted}. Adjust the lens or the distance.</source>
        <extracomment>Remark.SOFT</extracomment>
        <translation>La mise au point obtient {focus} sur 100, au lieu de {wanted}. Réglez l’objectif ou la distance.</translation>
    </message>
    <message>
        <source>The iris looks as it does in infrared. A pale iris does so in any light.</source>
        <extracomment>Remark.LIKE_INFRARED</extracomment>
        <translation>L’iris a l’aspect qu’il a en infrarouge. Un iris clair l’a sous toute lumière.</translation>
    </message>
    <message>
        <source>The iris is dark, as in visible light or through haze. Use near-infrared light.</source>
        <extracomment>Remark.DARK_IRIS</extracomment>
        <translation>L’iris est sombre, comme en lumière visible ou sous un voile. Éclairez en proche infrarouge.</translation>
    </message>
    <message>
        <source>The picture has colours, so visible light reaches it. Dark irises may show little.</source>
        <extracomment>Remark.IN_COLOUR</extracomment>
        <translation>L’image a des couleurs&#xa0;: de la lumière visible l’atteint. Les iris foncés risquent de peu ressortir.</translation>
    </message>
    <message>
        <source>The best frames meet the station&apos;s limits.</source>
        <extracomment>Remark.USABLE</extracomment>
        <translation>Les meilleures images respectent les limites du poste.</translation>
    </message>
    <message>
        <source>No frame met the station&apos;s limits. {advice}</source>
        <extracomment>Remark.UNUSABLE</extracomment>
        <translation>Aucune image n’a respecté les limites du poste. {advice}</translation>
    </message>
    <message>
        <source>{rate} frames a second.</source>
        <extracomment>Remark.FLUID</extracomment>
        <translation>{rate} images par seconde.</translation>
    </message>
    <message>
        <source>Only {rate} frames a second. Add light, or use a smaller or an MJPG mode.</source>
        <extracomment>Remark.SLOW</extracomment>
        <translation>Seulement {rate} images par seconde. Éclairez, ou prenez un mode plus petit ou MJPG.</translation>
    </message>
    <message>
        <source>This source gave no video to time.</source>
        <extracomment>Remark.NO_VIDEO</extracomment>
        <translation>Cette source n’a fourni aucune vidéo à chronométrer.</translation>
    </message>
    <message>
        <source>The eye has the shape of an upright right eye.</source>
        <extracomment>Remark.UPRIGHT</extracomment>
        <translation>L’œil a la forme d’un œil droit à l’endroit.</translation>
    </message>
    <message>
        <source>It looks like a left eye. If you showed your right, change the setting for a mirror image.</source>
        <extracomment>Remark.MIRRORED</extracomment>
        <translation>On dirait un œil gauche. Si vous avez montré le droit, changez le réglage du miroir.</translation>
    </message>
    <message>
        <source>The eye is upside down or on its side. Change the rotation, and test again.</source>
        <extracomment>Remark.TURNED</extracomment>
        <translation>L’œil est à l’envers ou couché. Changez la rotation et retestez.</translation>
    </message>
    <message>
        <source>The eye is upright. To rule out a mirror image, hold up some writing.</source>
        <extracomment>Remark.SIDE_UNCLEAR</extracomment>
        <translation>L’œil est à l’endroit. Pour exclure un miroir, présentez un texte.</translation>
    </message>
    <message>
        <source>The eye&apos;s shape did not tell. Hold up some writing, and see that it reads normally.</source>
        <extracomment>Remark.SHAPE_UNCLEAR</extracomment>
        <translation>La forme de l’œil ne permet pas de conclure. Présentez un texte et vérifiez qu’il se lit normalement.</translation>
    </message>
    <message>
        <source>No marks stay in place as the eye moves.</source>
        <extracomment>Remark.CLEAN</extracomment>
        <translation>Aucune tache ne reste fixe quand l’œil bouge.</translation>
    </message>
    <message>
        <source>The same marks show wherever the eye is. Clean the camera.</source>
        <extracomment>Remark.MARKED</extracomment>
        <translation>Les mêmes taches se voient où que soit l’œil. Nettoyez la caméra.</translation>
    </message>
    <message>
        <source>The eye did not move enough to tell marks on the camera from skin.</source>
        <extracomment>Remark.TOO_STILL</extracomment>
        <translation>L’œil n’a pas assez bougé pour distinguer les taches de la caméra de celles de la peau.</translation>
    </message>
    <message>
        <source>They match at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.CLOSE_MATCH</extracomment>
        <translation>Elles correspondent à la distance {distance}&#xa0;; le seuil est {threshold}.</translation>
    </message>
    <message>
        <source>They only just match, at distance {distance}; the threshold is {threshold}.</source>
        <extracomment>Remark.BARE_MATCH</extracomment>
        <translation>Elles correspondent de justesse, à la distance {distance}&#xa0;; le seuil est {threshold}.</translation>
    </message>
    <message>
        <source>They do not match: distance {distance}, against a threshold of {threshold}.</source>
        <extracomment>Remark.NO_MATCH</extracomment>
        <translation>Elles ne correspondent pas&#xa0;: distance {distance}, pour un seuil de {threshold}.</translation>
    </message>
    <message>
        <source>There is no answer, since {cause}.</source>
        <extracomment>Remark.CANNOT_TELL</extracomment>
        <translation>Pas de réponse, car {cause}.</translation>
    </message>
    <message>
        <source>The eye was not seen twice.</source>
        <extracomment>Remark.ONE_CAPTURE</extracomment>
        <translation>L’œil n’a pas été vu deux fois.</translation>
    </message>
    <message>
        <source>The eye never left the picture, so distance {distance} is not of two captures.</source>
        <extracomment>Remark.NEVER_LEFT</extracomment>
        <translation>L’œil n’a jamais quitté l’image&#xa0;: la distance {distance} n’est pas celle de deux captures.</translation>
    </message>
    <message>
        <source>Look into the camera with your right eye, and hold still.</source>
        <extracomment>GuideStep.FIRST</extracomment>
        <translation>Regardez la caméra de l’œil droit, sans bouger.</translation>
    </message>
    <message>
        <source>Move right out of the picture.</source>
        <extracomment>GuideStep.AWAY</extracomment>
        <translation>Sortez complètement de l’image.</translation>
    </message>
    <message>
        <source>Come back, and show your right eye again.</source>
        <extracomment>GuideStep.SECOND</extracomment>
        <translation>Revenez et montrez de nouveau l’œil droit.</translation>
    </message>
    <message>
        <source>Keep looking, and move slowly about: left, right, up, down, nearer and further.</source>
        <extracomment>GuideStep.MOVE</extracomment>
        <translation>Regardez toujours, et bougez lentement&#xa0;: gauche, droite, haut, bas, plus près, plus loin.</translation>
    </message>
    <message>
        <source>The test is over.</source>
        <extracomment>GuideStep.DONE</extracomment>
        <translation>Le test est terminé.</translation>
    </message>
    <message>
        <source>This camera is fit for iris capture.</source>
        <extracomment>Fitness.FIT</extracomment>
        <translation>Cette caméra convient à la capture de l’iris.</translation>
    </message>
    <message>
        <source>This camera can be used, but only just.</source>
        <extracomment>Fitness.MARGINAL</extracomment>
        <translation>Cette caméra est utilisable, mais de justesse.</translation>
    </message>
    <message>
        <source>This camera is not fit as it is set up.</source>
        <extracomment>Fitness.UNFIT</extracomment>
        <translation>Ainsi réglée, cette caméra ne convient pas.</translation>
    </message>
    <message>
        <source>The test saw too little to judge this camera.</source>
        <extracomment>Fitness.NOT_KNOWN</extracomment>
        <translation>Le test n’a pas assez vu pour juger cette caméra.</translation>
    </message>
    <message>
        <source>Sound cannot be played. Check the speakers, and on Linux that alsa-utils is installed.</source>
        <extracomment>SoundTrouble.NO_PLAYER</extracomment>
        <translation>Le son ne peut pas être joué. Vérifiez les haut-parleurs et, sous Linux, qu’alsa-utils est installé.</translation>
    </message>
    <message>
        <source>The system has no voice for “{language}”. Install one, or add recordings under Setup.</source>
        <extracomment>SoundTrouble.NO_VOICE</extracomment>
        <translation>Le système n’a pas de voix pour «&#xa0;{language}&#xa0;». Installez-en une ou ajoutez des enregistrements dans Réglages.</translation>
    </message>
    <message>
        <source>A recorded prompt cannot be played: {cause}</source>
        <extracomment>SoundTrouble.BAD_RECORDING</extracomment>
        <translation>Une consigne enregistrée ne peut pas être lue&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>a quality measure</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>of 100</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>sur 100</translation>
    </message>
    <message>
        <source>Iris brightness</source>
        <extracomment>a quality measure</extracomment>
        <translation>Luminosité de l’iris</translation>
    </message>
    <message>
        <source>grey level</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>niveau de gris</translation>
    </message>
    <message>
        <source>Iris diameter</source>
        <extracomment>a quality measure</extracomment>
        <translation>Diamètre de l’iris</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Limbus in frame</source>
        <extracomment>a quality measure</extracomment>
        <translation>Limbe dans l’image</translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>Gaze off axis</source>
        <extracomment>a quality measure</extracomment>
        <translation>Écart du regard</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>°</translation>
    </message>
    <message>
        <source>Glare on the iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>Reflets sur l’iris</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <extracomment>a quality measure</extracomment>
        <translation>Flou de bougé</translation>
    </message>
    <message>
        <source>% of diameter</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>% du diamètre</translation>
    </message>
    <message>
        <source>Margin</source>
        <extracomment>a quality measure</extracomment>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Usable iris</source>
        <extracomment>a quality measure</extracomment>
        <translation>Iris utilisable</translation>
    </message>
    <message>
        <source>Iris-pupil contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>Contraste iris-pupille</translation>
    </message>
    <message>
        <source>Pupil dilation</source>
        <extracomment>a quality measure</extracomment>
        <translation>Dilatation</translation>
    </message>
    <message>
        <source>Iris-sclera contrast</source>
        <extracomment>a quality measure</extracomment>
        <translation>Contraste iris-sclère</translation>
    </message>
    <message>
        <source>Concentricity</source>
        <extracomment>a quality measure</extracomment>
        <translation>Concentricité</translation>
    </message>
    <message>
        <source>Pupil circularity</source>
        <extracomment>a quality measure</extracomment>
        <translation>Circularité pupillaire</translation>
    </message>
    <message>
        <source>Grey levels used</source>
        <extracomment>a quality measure</extracomment>
        <translation>Niveaux de gris</translation>
    </message>
    <message>
        <source>bits</source>
        <extracomment>a quality measure&apos;s unit</extracomment>
        <translation>bits</translation>
    </message>
    <message>
        <source>ISO sharpness</source>
        <extracomment>a quality measure</extracomment>
        <translation>Netteté ISO</translation>
    </message>
    <message>
        <source>Operator</source>
        <extracomment>Breakdown.OPERATOR</extracomment>
        <translation>Opérateur</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>Breakdown.DAY</extracomment>
        <translation>Jour</translation>
    </message>
    <message>
        <source>One person under two IDs</source>
        <extracomment>Kind.DUPLICATE_SUBJECT</extracomment>
        <translation>Une personne sous deux ID</translation>
    </message>
    <message>
        <source>Two people under one ID</source>
        <extracomment>Kind.MIXED_IDENTITY</extracomment>
        <translation>Deux personnes sous un ID</translation>
    </message>
    <message>
        <source>Swapped eyes</source>
        <extracomment>Kind.SWAPPED_EYES</extracomment>
        <translation>Yeux inversés</translation>
    </message>
    <message>
        <source>Repeated files</source>
        <extracomment>Kind.DUPLICATE_FILE</extracomment>
        <translation>Fichiers en double</translation>
    </message>
    <message>
        <source>Possible fakes</source>
        <extracomment>Kind.SUSPECT_PRESENTATION</extracomment>
        <translation>Leurres possibles</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <extracomment>Kind.UNREADABLE</extracomment>
        <translation>Fichiers illisibles</translation>
    </message>
    <message>
        <source>Poor images</source>
        <extracomment>Kind.POOR_QUALITY</extracomment>
        <translation>Images médiocres</translation>
    </message>
    <message>
        <source>The same eye is filed under both IDs.</source>
        <extracomment>Ground.UNDER_BOTH_IDS</extracomment>
        <translation>Le même œil est classé sous les deux ID.</translation>
    </message>
    <message>
        <source>Labelled left, but matches this subject&apos;s right eye.</source>
        <extracomment>Ground.LEFT_IS_RIGHT</extracomment>
        <translation>Étiqueté gauche, mais correspond à l’œil droit de ce sujet.</translation>
    </message>
    <message>
        <source>Labelled right, but matches this subject&apos;s left eye.</source>
        <extracomment>Ground.RIGHT_IS_LEFT</extracomment>
        <translation>Étiqueté droit, mais correspond à l’œil gauche de ce sujet.</translation>
    </message>
    <message>
        <source>Matches {subject}, not the other images under its own ID.</source>
        <extracomment>Ground.MATCHES_ANOTHER</extracomment>
        <translation>Correspond à {subject}, et non aux autres images de son ID.</translation>
    </message>
    <message>
        <source>A good image that matches none of the others under its ID.</source>
        <extracomment>Ground.MATCHES_NONE</extracomment>
        <translation>Bonne image qui ne correspond à aucune autre de son ID.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the wrong way round throughout.</source>
        <extracomment>Ground.SHAPE_SWAPPED</extracomment>
        <translation>D’après leur forme, les yeux de ce sujet sont partout étiquetés à l’envers.</translation>
    </message>
    <message>
        <source>By their shape, this subject&apos;s eyes are labelled the opposite way to the rest.</source>
        <extracomment>Ground.SHAPE_ODD</extracomment>
        <translation>D’après leur forme, les yeux de ce sujet sont étiquetés à l’inverse des autres.</translation>
    </message>
    <message>
        <source>The same pixels, {count} times.</source>
        <extracomment>Ground.SAME_PIXELS</extracomment>
        <translation>Les mêmes pixels, {count} fois.</translation>
    </message>
    <message>
        <source>It looks like a print, a screen, a textured lens or an artificial eye.</source>
        <extracomment>Ground.LOOKS_FAKE</extracomment>
        <translation>Cela ressemble à une impression, un écran, une lentille texturée ou un œil artificiel.</translation>
    </message>
    <message>
        <source>{error}</source>
        <extracomment>Ground.CANNOT_BE_READ</extracomment>
        <translation>{error}</translation>
    </message>
    <message>
        <source>Distances grow with the lapse by more than dilation, focus and occlusion account for: this is ageing, unless something else changed between the visits.</source>
        <extracomment>Verdict.AGEING</extracomment>
        <translation>Les distances croissent avec le délai plus que ne l’expliquent la dilatation, la mise au point et l’occultation&#xa0;: c’est du vieillissement, sauf autre changement entre les visites.</translation>
    </message>
    <message>
        <source>Distances grow with the lapse, but dilation, focus or occlusion accounts for it: this is not ageing.</source>
        <extracomment>Verdict.EXPLAINED</extracomment>
        <translation>Les distances croissent avec le délai, mais la dilatation, la mise au point ou l’occultation l’explique&#xa0;: ce n’est pas du vieillissement.</translation>
    </message>
    <message>
        <source>There are signs of a lapse effect, but these data cannot tell ageing from a change in conditions.</source>
        <extracomment>Verdict.INCONCLUSIVE</extracomment>
        <translation>Le délai semble avoir un effet, mais ces données ne distinguent pas le vieillissement d’un changement de conditions.</translation>
    </message>
    <message>
        <source>No growth of distance with the lapse was found.</source>
        <extracomment>Verdict.NO_EFFECT</extracomment>
        <translation>La distance ne croît pas avec le délai.</translation>
    </message>
    <message>
        <source>Fewer than {fewest} subjects have both short and long lapses, which is too few to judge.</source>
        <extracomment>Verdict.TOO_FEW</extracomment>
        <translation>Moins de {fewest} sujets ont des délais courts et longs&#xa0;: c’est trop peu pour juger.</translation>
    </message>
    <message>
        <source>Equal error rate</source>
        <extracomment>Rate.EER</extracomment>
        <translation>Taux d’égale erreur</translation>
    </message>
    <message>
        <source>FNMR at an FMR of {rate}</source>
        <extracomment>Rate.FNMR_AT</extracomment>
        <translation>FNMR à un FMR de {rate}</translation>
    </message>
    <message>
        <source>FMR at the threshold</source>
        <extracomment>Rate.FMR</extracomment>
        <translation>FMR au seuil</translation>
    </message>
    <message>
        <source>FNMR at the threshold</source>
        <extracomment>Rate.FNMR</extracomment>
        <translation>FNMR au seuil</translation>
    </message>
    <message>
        <source>FNMR among usable images</source>
        <extracomment>Rate.USABLE_FNMR</extracomment>
        <translation>FNMR des images utilisables</translation>
    </message>
    <message>
        <source>Failure to extract</source>
        <extracomment>Rate.FAILURE_TO_EXTRACT</extracomment>
        <translation>Échec d’extraction</translation>
    </message>
    <message>
        <source>Failure to acquire</source>
        <extracomment>Rate.FAILURE_TO_ACQUIRE</extracomment>
        <translation>Échec d’acquisition</translation>
    </message>
    <message>
        <source>Failure to enrol</source>
        <extracomment>Rate.FAILURE_TO_ENROL</extracomment>
        <translation>Échec d’enrôlement</translation>
    </message>
    <message>
        <source>False rejections (FRR)</source>
        <extracomment>Rate.FRR</extracomment>
        <translation>Faux rejets (FRR)</translation>
    </message>
    <message>
        <source>False acceptances (FAR)</source>
        <extracomment>Rate.FAR</extracomment>
        <translation>Fausses acceptations (FAR)</translation>
    </message>
    <message>
        <source>Identified at rank 1</source>
        <extracomment>Rate.RANK_1</extracomment>
        <translation>Identifiés au rang 1</translation>
    </message>
    <message>
        <source>FNIR at an FPIR of {rate}</source>
        <extracomment>Rate.FNIR_AT</extracomment>
        <translation>FNIR à un FPIR de {rate}</translation>
    </message>
    <message>
        <source>FPIR at the threshold</source>
        <extracomment>Rate.FPIR</extracomment>
        <translation>FPIR au seuil</translation>
    </message>
    <message>
        <source>FNIR at the threshold</source>
        <extracomment>Rate.FNIR</extracomment>
        <translation>FNIR au seuil</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>Term.THRESHOLD</extracomment>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Term.RATE</extracomment>
        <translation>Taux</translation>
    </message>
    <message>
        <source>Share of pairs</source>
        <extracomment>Term.SHARE_OF_PAIRS</extracomment>
        <translation>Part des paires</translation>
    </message>
    <message>
        <source>Same eye</source>
        <extracomment>Term.GENUINE</extracomment>
        <translation>Même œil</translation>
    </message>
    <message>
        <source>Different eyes</source>
        <extracomment>Term.IMPOSTOR</extracomment>
        <translation>Yeux différents</translation>
    </message>
    <message>
        <source>False non-matches</source>
        <extracomment>Term.FALSE_NON_MATCHES</extracomment>
        <translation>Fausses non-corr.</translation>
    </message>
    <message>
        <source>False non-match rate</source>
        <extracomment>Term.FNMR</extracomment>
        <translation>Non-corresp. (FNMR)</translation>
    </message>
    <message>
        <source>Same eye, short</source>
        <extracomment>Term.GENUINE_SHORT</extracomment>
        <translation>Même œil, court</translation>
    </message>
    <message>
        <source>Same eye, long</source>
        <extracomment>Term.GENUINE_LONG</extracomment>
        <translation>Même œil, long</translation>
    </message>
    <message>
        <source>Others, short</source>
        <extracomment>Term.IMPOSTOR_SHORT</extracomment>
        <translation>Autres, court</translation>
    </message>
    <message>
        <source>Others, long</source>
        <extracomment>Term.IMPOSTOR_LONG</extracomment>
        <translation>Autres, long</translation>
    </message>
    <message>
        <source>Long less short lapse</source>
        <extracomment>Term.LONG_LESS_SHORT</extracomment>
        <translation>Délai long moins court</translation>
    </message>
    <message>
        <source>95% interval</source>
        <extracomment>Term.INTERVAL</extracomment>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>Term.CHANGE</extracomment>
        <translation>Variation</translation>
    </message>
    <message>
        <source>left eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>œil gauche</translation>
    </message>
    <message>
        <source>right eye</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>œil droit</translation>
    </message>
    <message>
        <source>side unknown</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>côté inconnu</translation>
    </message>
    <message>
        <source>{subject}, image {number}</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{subject}, image {number}</translation>
    </message>
    <message>
        <source>{name} ({subject})</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>{name} ({subject})</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Worst by this measure</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Les pires selon cette mesure</translation>
    </message>
    <message>
        <source>By operator, camera and day</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Par opérateur, caméra et jour</translation>
    </message>
    <message>
        <source>{group} {name}: {usable:,} of {images:,} usable, median score {score:.0f}. {fault}</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>{group} {name}&#xa0;: {usable:,} utilisables sur {images:,}, score médian {score:.0f}. {fault}</translation>
    </message>
    <message>
        <source>{count:,} more are in the saved report.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Autres éléments dans le rapport enregistré&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <extracomment>gui/pages/audit/lines.py</extracomment>
        <translation>Rien à afficher.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>Distribution of the measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Distribution de la mesure</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Limit to try</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Limite à essayer</translation>
    </message>
    <message>
        <source>Apply to the station</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Appliquer au poste</translation>
    </message>
    <message>
        <source>limit</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>limite</translation>
    </message>
    <message>
        <source>What if</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>Et si</translation>
    </message>
    <message>
        <source>At {limit}: {retakes:,} of {images:,} images to retake; {errors:,} of {pairs:,} pairs fail to match.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>À {limit}&#xa0;: images à reprendre, {retakes:,} sur {images:,}&#xa0;; paires sans correspondance, {errors:,} sur {pairs:,}.</translation>
    </message>
    <message>
        <source>The station&apos;s limit for {measure} is now {limit}.</source>
        <extracomment>gui/pages/audit/measures.py</extracomment>
        <translation>La limite du poste pour «&#xa0;{measure}&#xa0;» est désormais {limit}.</translation>
    </message>
    <message>
        <source>Choose what to audit. Images are checked for quality, fakes and label errors.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Choisissez quoi auditer. La qualité, les leurres et les erreurs d’étiquette sont contrôlés.</translation>
    </message>
    <message>
        <source>{title}: {usable:,} of {images:,} images usable; findings: {findings:,}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>{title}&#xa0;: images utilisables, {usable:,} sur {images:,}&#xa0;; constats&#xa0;: {findings:,}.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Images</translation>
    </message>
    <message>
        <source>With eye images</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Avec les images des yeux</translation>
    </message>
    <message>
        <source>Save report…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Enregistrer le rapport…</translation>
    </message>
    <message>
        <source>The chosen image</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>L’image choisie</translation>
    </message>
    <message>
        <source>The image that it is held against</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>L’image de comparaison</translation>
    </message>
    <message>
        <source>Saved {path}.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Enregistré&#xa0;: {path}.</translation>
    </message>
    <message>
        <source>This gallery</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Cette galerie</translation>
    </message>
    <message>
        <source>A folder…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Un dossier…</translation>
    </message>
    <message>
        <source>A manifest or recording…</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Un manifeste ou un enregistrement…</translation>
    </message>
    <message>
        <source>Save the report in</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Enregistrer le rapport dans</translation>
    </message>
    <message>
        <source>The station&apos;s limits have changed since. Audit again to judge by them.</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Les limites du poste ont changé depuis. Relancez l’audit pour les appliquer.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Audit a folder</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Auditer un dossier</translation>
    </message>
    <message>
        <source>Audit a file</source>
        <extracomment>gui/pages/audit/page.py</extracomment>
        <translation>Auditer un fichier</translation>
    </message>
    <message>
        <source>Given verbally</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Donné oralement</translation>
    </message>
    <message>
        <source>Given on a signed form</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Formulaire signé</translation>
    </message>
    <message>
        <source>Given by a guardian</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Donné par un tuteur</translation>
    </message>
    <message>
        <source>Both can be shown</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Les deux présents</translation>
    </message>
    <message>
        <source>The left eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>L’œil gauche manque</translation>
    </message>
    <message>
        <source>The right eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>L’œil droit manque</translation>
    </message>
    <message>
        <source>Both eyes are missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Les deux manquent</translation>
    </message>
    <message>
        <source>The new eyes replace the stored ones. Nothing changes until they are saved.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Les nouveaux yeux remplacent les anciens. Rien ne change avant leur enregistrement.</translation>
    </message>
    <message>
        <source>Your name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Subject ID</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>ID du sujet</translation>
    </message>
    <message>
        <source>Required</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nom du sujet</translation>
    </message>
    <message>
        <source>Optional</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Eyes</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Yeux</translation>
    </message>
    <message>
        <source>Why the eye is missing</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Pourquoi l’œil manque</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Motif</translation>
    </message>
    <message>
        <source>How consent was given</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Mode de consentement</translation>
    </message>
    <message>
        <source>Note on the consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Note sur le consentement</translation>
    </message>
    <message>
        <source>They agree to have their irises stored</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>La personne accepte la conservation de ses iris</translation>
    </message>
    <message>
        <source>They were erased, and consent anew</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Effacée, elle consent de nouveau</translation>
    </message>
    <message>
        <source>Start capture</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Lancer la capture</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Saisissez votre nom.</translation>
    </message>
    <message>
        <source>Type the person&apos;s ID.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Saisissez l’ID de la personne.</translation>
    </message>
    <message>
        <source>Say why the eye is missing.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Indiquez pourquoi l’œil manque.</translation>
    </message>
    <message>
        <source>Ask for their consent, and tick it (Alt+C).</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Demandez son consentement et cochez-le (Alt+C).</translation>
    </message>
    <message>
        <source>Tick that they consent anew.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Cochez son nouveau consentement.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Consent</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Consentement</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Cancel this enrolment, and discard what has been captured?</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Annuler cet enrôlement et abandonner les captures&#xa0;?</translation>
    </message>
    <message>
        <source>Accept this picture, or capture again.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Acceptez cette image ou recapturez.</translation>
    </message>
    <message>
        <source>The best picture, which is poor.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>La meilleure image, qui est médiocre.</translation>
    </message>
    <message>
        <source>{seconds} s left</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Encore {seconds} s</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Données</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Enrolled: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Enrôlé&#xa0;: {eye}</translation>
    </message>
    <message>
        <source>Just captured</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Nouvelle capture</translation>
    </message>
    <message>
        <source>Already enrolled</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Déjà enrôlé</translation>
    </message>
    <message>
        <source>Finish or cancel the enrolment in progress first.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Terminez ou annulez d’abord l’enrôlement en cours.</translation>
    </message>
    <message>
        <source>A reason to go on</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Un motif pour continuer</translation>
    </message>
    <message>
        <source>Every ISO/IEC 29794-6 limit is met.</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Toutes les limites ISO/IEC 29794-6 sont respectées.</translation>
    </message>
    <message>
        <source>New: {eye}</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Nouveau&#xa0;: {eye}</translation>
    </message>
    <message>
        <source>No image to show</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Aucune image à afficher</translation>
    </message>
    <message>
        <source>Why it is poor, or missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Pourquoi il est médiocre ou manquant</translation>
    </message>
    <message>
        <source>Why this eye is missing</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Pourquoi cet œil manque</translation>
    </message>
    <message>
        <source>Short of the stricter ISO/IEC 29794-6 limits:</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>En deçà des limites plus strictes d’ISO/IEC 29794-6&#xa0;:</translation>
    </message>
    <message>
        <source>Eye lost, or artificial</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Œil perdu ou artificiel</translation>
    </message>
    <message>
        <source>Bandage or patch</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Pansement ou cache</translation>
    </message>
    <message>
        <source>Cannot open the eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Ne peut pas ouvrir l’œil</translation>
    </message>
    <message>
        <source>Injury or disease hides the iris</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Blessure ou maladie masquant l’iris</translation>
    </message>
    <message>
        <source>Declines to show this eye</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Refuse de montrer cet œil</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>gui/pages/enrol/reasons.py</extracomment>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Ready for the next person.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Prêt pour la personne suivante.</translation>
    </message>
    <message>
        <source>Eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Œil</translation>
    </message>
    <message>
        <source>Left missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Gauche absent</translation>
    </message>
    <message>
        <source>Right missing</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Droit absent</translation>
    </message>
    <message>
        <source>Show the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Montrez l’œil gauche</translation>
    </message>
    <message>
        <source>Show the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Montrez l’œil droit</translation>
    </message>
    <message>
        <source>Left eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Œil gauche capturé</translation>
    </message>
    <message>
        <source>Right eye captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Œil droit capturé</translation>
    </message>
    <message>
        <source>No good picture of the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Pas de bonne image de l’œil gauche</translation>
    </message>
    <message>
        <source>No good picture of the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Pas de bonne image de l’œil droit</translation>
    </message>
    <message>
        <source>One more look with the left eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Encore un regard de l’œil gauche</translation>
    </message>
    <message>
        <source>One more look with the right eye</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Encore un regard de l’œil droit</translation>
    </message>
    <message>
        <source>{measure}: {value}, needs {limit}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>{measure}&#xa0;: {value}, requis {limit}</translation>
    </message>
    <message>
        <source>Re-enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Réenrôler une personne</translation>
    </message>
    <message>
        <source>Enrol a person</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Enrôler une personne</translation>
    </message>
    <message>
        <source>Recording is on: what the camera sees is stored, even if the enrolment is cancelled.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Enregistrement en cours&#xa0;: ce que voit la caméra est conservé, même si l’enrôlement est annulé.</translation>
    </message>
    <message>
        <source>This eye is not one of those stored for this person. Going on replaces the stored eyes.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Cet œil n’est pas de ceux conservés pour cette personne. Continuer les remplacera.</translation>
    </message>
    <message>
        <source>someone else</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>quelqu’un d’autre</translation>
    </message>
    <message>
        <source>It cannot be told whether this eye is that of {other}: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Impossible de dire si cet œil appartient à {other}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Already enrolled?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Déjà enrôlé&#xa0;?</translation>
    </message>
    <message>
        <source>Capture waits while you give a reason. Empty the box to go on capturing.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>La capture attend pendant la saisie du motif. Videz le champ pour la reprendre.</translation>
    </message>
    <message>
        <source>A fresh picture must be recognised as this person. Saving follows by itself.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Une nouvelle image doit être reconnue comme cette personne. L’enregistrement suit tout seul.</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Est-ce la même personne&#xa0;?</translation>
    </message>
    <message>
        <source>This eye matches {other} once it is mirrored or turned, so check the camera&apos;s mounting under Setup. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>En miroir ou tourné, cet œil correspond à {other}&#xa0;: vérifiez le montage de la caméra dans Réglages. Si c’est la même personne, annulez.</translation>
    </message>
    <message>
        <source>This eye matches {other}. If it is the same person, cancel.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Cet œil correspond à {other}. Si c’est la même personne, annulez.</translation>
    </message>
    <message>
        <source>Distance {distance}; up to {threshold} is a match.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Distance {distance}&#xa0;; il y a correspondance jusqu’à {threshold}.</translation>
    </message>
    <message>
        <source>Show both eyes</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Montrez les deux yeux</translation>
    </message>
    <message>
        <source>Ask them to look into the camera. Capture is automatic.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Demandez-lui de regarder la caméra. La capture est automatique.</translation>
    </message>
    <message>
        <source>Most often: {cause}</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Le plus souvent&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Both eyes captured</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Deux yeux capturés</translation>
    </message>
    <message>
        <source>Not enrolled yet</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Pas encore enrôlé</translation>
    </message>
    <message>
        <source>The best picture is on show. With a reason it can be accepted.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>La meilleure image est affichée. Avec un motif, elle peut être acceptée.</translation>
    </message>
    <message>
        <source>Not started: {cause}.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Non lancé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Good enough to enrol.</source>
        <extracomment>gui/pages/enrol/words.py</extracomment>
        <translation>Suffisant pour l’enrôlement.</translation>
    </message>
    <message>
        <source>Choose a manifest, or a folder with a folder for each subject, then press Evaluate.
With none chosen, it uses the images in this gallery.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Choisissez un manifeste, ou un dossier contenant un dossier par sujet, puis cliquez sur Évaluer.
À défaut, les images de cette galerie sont utilisées.</translation>
    </message>
    <message>
        <source>Choose a manifest with a date or a session column, then press Study ageing.
With none chosen, the study uses this gallery&apos;s match history.</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Choisissez un manifeste avec une colonne de date ou de session, puis cliquez sur Étudier le vieillissement.
À défaut, l’étude utilise l’historique des correspondances de cette galerie.</translation>
    </message>
    <message>
        <source>Error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Taux d’erreur</translation>
    </message>
    <message>
        <source>Worst pairs</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Pires paires</translation>
    </message>
    <message>
        <source>Ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Vieillissement</translation>
    </message>
    <message>
        <source>{gallery}: images from one sitting match more easily</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{gallery}&#xa0;: les images d’une même séance correspondent plus facilement</translation>
    </message>
    <message>
        <source>Manifests ({patterns})</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifestes ({patterns})</translation>
    </message>
    <message>
        <source>{name} +{more}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{name} +{more}</translation>
    </message>
    <message>
        <source>{title}: {chosen}</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>{title}&#xa0;: {chosen}</translation>
    </message>
    <message>
        <source>Images to evaluate</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Images à évaluer</translation>
    </message>
    <message>
        <source>A manifest or a folder; empty for this gallery</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifeste ou dossier&#xa0;; vide pour cette galerie</translation>
    </message>
    <message>
        <source>The demo&apos;s simulated people</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Les personnes simulées de la démo</translation>
    </message>
    <message>
        <source>Study ageing</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Étudier le vieillissement</translation>
    </message>
    <message>
        <source>Method shown</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Méthode affichée</translation>
    </message>
    <message>
        <source>Simulated eyes, which say nothing about real error rates</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Yeux simulés, qui ne disent rien des taux d’erreur réels</translation>
    </message>
    <message>
        <source>Encoder</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Encodeur</translation>
    </message>
    <message>
        <source>Segmenter</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Segmenteur</translation>
    </message>
    <message>
        <source>Manifest…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Manifeste…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Choose a folder with a folder for each subject</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Choisissez un dossier contenant un dossier par sujet</translation>
    </message>
    <message>
        <source>Choose a manifest</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Choisissez un manifeste</translation>
    </message>
    <message>
        <source>Counting errors</source>
        <extracomment>gui/pages/evaluate/page.py</extracomment>
        <translation>Décompte des erreurs</translation>
    </message>
    <message>
        <source>Second against first: {changes} · Roll {roll:+.0f}°</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Seconde par rapport à la première&#xa0;: {changes} · Rotation {roll:+.0f}°</translation>
    </message>
    <message>
        <source>One of the images shows no iris.</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>L’une des images ne montre pas d’iris.</translation>
    </message>
    <message>
        <source>{measure} {change:+.1f}</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>{measure} {change:+.1f}</translation>
    </message>
    <message>
        <source>First image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Première image de la paire</translation>
    </message>
    <message>
        <source>Second image of the pair</source>
        <extracomment>gui/pages/evaluate/pairs.py</extracomment>
        <translation>Seconde image de la paire</translation>
    </message>
    <message>
        <source>{value} ({low} to {high})</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>{value} ({low} à {high})</translation>
    </message>
    <message>
        <source>Drag a line to try another threshold. The station keeps its own. Click a plot for the worst pairs.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Faites glisser une ligne pour essayer un autre seuil. Le poste garde le sien. Cliquez sur un graphique pour voir les pires paires.</translation>
    </message>
    <message>
        <source>{images} enrolled: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Images enrôlées, {images}&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Distances</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Distances</translation>
    </message>
    <message>
        <source>Errors by threshold</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Erreurs selon le seuil</translation>
    </message>
    <message>
        <source>Detection error trade-off</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Courbe DET</translation>
    </message>
    <message>
        <source>At {threshold:.3f}: false matches {false_matches:,} of {impostors:,}, false non-matches {misses:,} of {genuine:,}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>À {threshold:.3f}&#xa0;: fausses correspondances, {false_matches:,} sur {impostors:,}&#xa0;; fausses non-correspondances, {misses:,} sur {genuine:,}</translation>
    </message>
    <message>
        <source>Kind of pair</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Type de paire</translation>
    </message>
    <message>
        <source>No such pairs</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Aucune paire de ce type</translation>
    </message>
    <message>
        <source>Distances by lapse</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Distances selon le délai</translation>
    </message>
    <message>
        <source>Change in false non-matches</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Variation des fausses non-correspondances</translation>
    </message>
    <message>
        <source>Subject</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Court</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Long</translation>
    </message>
    <message>
        <source>Drift</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Unusual</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Inhabituel</translation>
    </message>
    <message>
        <source>Change in distance, as seen: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Variation observée de la distance&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Allowing for conditions: {change}</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Compte tenu des conditions&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Same eye, furthest apart</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Même œil, les plus éloignées</translation>
    </message>
    <message>
        <source>Different eyes, closest together</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Yeux différents, les plus proches</translation>
    </message>
    <message>
        <source>Subjects who drift most</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Sujets qui dérivent le plus</translation>
    </message>
    <message>
        <source>A lapse of more than {days:g} days is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Un délai de plus de {days:g} jours est long.</translation>
    </message>
    <message>
        <source>A lapse between two sessions is long.</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Un délai entre deux sessions est long.</translation>
    </message>
    <message>
        <source>No pictures are kept</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Aucune image n’est conservée</translation>
    </message>
    <message>
        <source>Decidability (d&apos;)</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>Décidabilité (d′)</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>gui/pages/evaluate/views.py</extracomment>
        <translation>oui</translation>
    </message>
    <message>
        <source>No recordings yet. Record (F9) keeps what the camera sees, encrypted, until you delete it.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Aucun enregistrement. Filmer (F9) conserve, chiffré, ce que voit la caméra jusqu’à sa suppression.</translation>
    </message>
    <message>
        <source>Recordings ({patterns})</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Enregistrements ({patterns})</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Go to a person</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Aller à une personne</translation>
    </message>
    <message>
        <source>Measure on the timeline</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Mesure sur la chronologie</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Image</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Use as the camera</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Utiliser comme caméra</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>✕ refused frame    ▼ event</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>✕ image refusée    ▼ événement</translation>
    </message>
    <message>
        <source>Frames: {count:,}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Images&#xa0;: {count:,}</translation>
    </message>
    <message>
        <source>This recording holds no frames.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Cet enregistrement ne contient aucune image.</translation>
    </message>
    <message>
        <source>Recorded frame</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Image filmée</translation>
    </message>
    <message>
        <source>What had just happened</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Ce qui venait de se passer</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{date}, {time}</translation>
    </message>
    <message>
        <source>Choose a visit</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Choisir une visite</translation>
    </message>
    <message>
        <source>Nobody is named</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Personne n’est nommé</translation>
    </message>
    <message>
        <source>{time} · {person}</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>{time} · {person}</translation>
    </message>
    <message>
        <source>The recording is now the camera. Setup changes it back.</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>L’enregistrement sert maintenant de caméra. Changez cela dans Réglages.</translation>
    </message>
    <message>
        <source>Click again to delete for good</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Recliquez pour supprimer</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Ouvrir un autre fichier…</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <extracomment>gui/pages/review/page.py</extracomment>
        <translation>Ouvrir un enregistrement</translation>
    </message>
    <message>
        <source>Timeline of the recording</source>
        <extracomment>gui/pages/review/timeline_plot.py</extracomment>
        <translation>Chronologie de l’enregistrement</translation>
    </message>
    <message>
        <source>The eye showed signs of life.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>L’œil a donné des signes de vie.</translation>
    </message>
    <message>
        <source>It looked like a fake.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Cela ressemblait à un leurre.</translation>
    </message>
    <message>
        <source>No sign of life had been seen yet.</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Aucun signe de vie n’avait encore été vu.</translation>
    </message>
    <message>
        <source>✕ Refused, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✕ Refusée, à {time}</translation>
    </message>
    <message>
        <source>{measure}: {value:.1f} {unit}, needed {limit}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>{measure}&#xa0;: {value:.1f} {unit}, requis {limit}</translation>
    </message>
    <message>
        <source>Score: {score:.0f}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Score&#xa0;: {score:.0f}</translation>
    </message>
    <message>
        <source>✓ Usable, at {time}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>✓ Utilisable, à {time}</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The new eyes have replaced the earlier ones.</source>
        <extracomment>Notice.SAVED_AGAIN</extracomment>
        <translation>Réenrôlement de {subject} terminé. Les nouveaux yeux remplacent les anciens.</translation>
    </message>
    <message>
        <source>{subject} is enrolled again. The earlier {side} eye is kept.</source>
        <extracomment>Notice.SAVED_KEEPING</extracomment>
        <translation>Réenrôlement de {subject} terminé. L’ancien œil {side} est conservé.</translation>
    </message>
    <message>
        <source>{subject} is not enrolled, since both eyes are missing. That is on record.</source>
        <extracomment>Notice.NO_EYES</extracomment>
        <translation>Pas d’enrôlement pour {subject}, car les deux yeux manquent. C’est consigné.</translation>
    </message>
    <message>
        <source>the ID {subject} is held for review, and a supervisor must decide that case first</source>
        <extracomment>Refusal.HELD</extracomment>
        <translation>l’ID {subject} est suspendu pour examen&#xa0;; un superviseur doit d’abord trancher ce dossier</translation>
    </message>
    <message>
        <source>operator</source>
        <extracomment>Role.OPERATOR</extracomment>
        <translation>opérateur</translation>
    </message>
    <message>
        <source>supervisor</source>
        <extracomment>Role.SUPERVISOR</extracomment>
        <translation>superviseur</translation>
    </message>
    <message>
        <source>auditor</source>
        <extracomment>Role.AUDITOR</extracomment>
        <translation>auditeur</translation>
    </message>
    <message>
        <source>owner</source>
        <extracomment>Role.OWNER</extracomment>
        <translation>propriétaire</translation>
    </message>
    <message>
        <source>one person may be under two IDs</source>
        <extracomment>CaseKind.DUPLICATE</extracomment>
        <translation>une personne a peut-être deux ID</translation>
    </message>
    <message>
        <source>two people may be under one ID</source>
        <extracomment>CaseKind.SHARED_ID</extracomment>
        <translation>deux personnes ont peut-être le même ID</translation>
    </message>
    <message>
        <source>this ID was erased at one station and enrolled at another</source>
        <extracomment>CaseKind.ERASED_ID</extracomment>
        <translation>cet ID a été effacé à un poste et enrôlé à un autre</translation>
    </message>
    <message>
        <source>this record holds eyes that do not match each other</source>
        <extracomment>CaseKind.MIXED_EYES</extracomment>
        <translation>cette fiche contient des yeux qui ne correspondent pas entre eux</translation>
    </message>
    <message>
        <source>two stations gave this person different details</source>
        <extracomment>CaseKind.DETAILS_DIFFER</extracomment>
        <translation>deux postes ont donné des données différentes à cette personne</translation>
    </message>
    <message>
        <source>enrolled with a poor image or a missing eye</source>
        <extracomment>CaseKind.EXCEPTION</extracomment>
        <translation>enrôlé avec une image médiocre ou un œil manquant</translation>
    </message>
    <message>
        <source>an audit found something</source>
        <extracomment>CaseKind.FINDING</extracomment>
        <translation>un audit a fait un constat</translation>
    </message>
    <message>
        <source>a station&apos;s log no longer holds what it sent before</source>
        <extracomment>CaseKind.LOG_DIFFERS</extracomment>
        <translation>le journal d’un poste ne contient plus ce qu’il avait envoyé</translation>
    </message>
    <message>
        <source>merged</source>
        <extracomment>CaseDecision.MERGE</extracomment>
        <translation>fusion</translation>
    </message>
    <message>
        <source>split</source>
        <extracomment>CaseDecision.SPLIT</extracomment>
        <translation>scission</translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>CaseDecision.CORRECT</extracomment>
        <translation>correction</translation>
    </message>
    <message>
        <source>dismissed</source>
        <extracomment>CaseDecision.DISMISS</extracomment>
        <translation>classement sans suite</translation>
    </message>
    <message>
        <source>erased, as another station asked</source>
        <extracomment>Action.ERASURE_RECEIVED</extracomment>
        <translation>effacement demandé par un autre poste</translation>
    </message>
    <message>
        <source>enrolment at the camera ended</source>
        <extracomment>Action.ATTEMPT</extracomment>
        <translation>fin d’un enrôlement à la caméra</translation>
    </message>
    <message>
        <source>ID corrected</source>
        <extracomment>Action.CORRECT_ID</extracomment>
        <translation>ID corrigé</translation>
    </message>
    <message>
        <source>fields changed</source>
        <extracomment>Action.FIELDS_CHANGED</extracomment>
        <translation>champs modifiés</translation>
    </message>
    <message>
        <source>records merged</source>
        <extracomment>Action.MERGE</extracomment>
        <translation>fiches fusionnées</translation>
    </message>
    <message>
        <source>record split</source>
        <extracomment>Action.SPLIT</extracomment>
        <translation>fiche scindée</translation>
    </message>
    <message>
        <source>case decided</source>
        <extracomment>Action.CASE_DECIDED</extracomment>
        <translation>dossier tranché</translation>
    </message>
    <message>
        <source>bundle written</source>
        <extracomment>Action.SEND</extracomment>
        <translation>lot écrit</translation>
    </message>
    <message>
        <source>bundle received</source>
        <extracomment>Action.RECEIVE</extracomment>
        <translation>lot reçu</translation>
    </message>
    <message>
        <source>setting changed</source>
        <extracomment>Action.SETTING_CHANGED</extracomment>
        <translation>réglage modifié</translation>
    </message>
    <message>
        <source>account added</source>
        <extracomment>Action.ACCOUNT_ADDED</extracomment>
        <translation>compte ajouté</translation>
    </message>
    <message>
        <source>account removed</source>
        <extracomment>Action.ACCOUNT_REMOVED</extracomment>
        <translation>compte supprimé</translation>
    </message>
    <message>
        <source>password changed</source>
        <extracomment>Action.PASSWORD_CHANGED</extracomment>
        <translation>mot de passe changé</translation>
    </message>
    <message>
        <source>signed in</source>
        <extracomment>Action.SIGN_IN</extracomment>
        <translation>connexion</translation>
    </message>
    <message>
        <source>wrong password given</source>
        <extracomment>Action.SIGN_IN_FAILED</extracomment>
        <translation>mot de passe erroné</translation>
    </message>
    <message>
        <source>break in the log accepted</source>
        <extracomment>Action.LOG_BREAK_ACCEPTED</extracomment>
        <translation>rupture du journal consignée</translation>
    </message>
    <message>
        <source>saved</source>
        <extracomment>AttemptOutcome.SAVED</extracomment>
        <translation>enregistré</translation>
    </message>
    <message>
        <source>cancelled</source>
        <extracomment>AttemptOutcome.CANCELLED</extracomment>
        <translation>annulé</translation>
    </message>
    <message>
        <source>given up, since no image would do</source>
        <extracomment>AttemptOutcome.FAILED</extracomment>
        <translation>abandonné, faute d’image convenable</translation>
    </message>
    <message>
        <source>neither eye can be enrolled</source>
        <extracomment>AttemptOutcome.NO_EYES</extracomment>
        <translation>aucun œil ne peut être enrôlé</translation>
    </message>
    <message>
        <source>stopped, since they are already enrolled</source>
        <extracomment>AttemptOutcome.DUPLICATE</extracomment>
        <translation>arrêté, la personne étant déjà enrôlée</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>Arrival.ADDED</extracomment>
        <translation>ajouté</translation>
    </message>
    <message>
        <source>updated</source>
        <extracomment>Arrival.UPDATED</extracomment>
        <translation>mis à jour</translation>
    </message>
    <message>
        <source>unchanged</source>
        <extracomment>Arrival.UNCHANGED</extracomment>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>in conflict, and waiting for review</source>
        <extracomment>Arrival.CONFLICT</extracomment>
        <translation>en conflit, en attente d’examen</translation>
    </message>
    <message>
        <source>matches a record that is held for review</source>
        <extracomment>SearchOutcome.HELD</extracomment>
        <translation>correspond à une fiche suspendue pour examen</translation>
    </message>
    <message>
        <source>No challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Aucun défi</translation>
    </message>
    <message>
        <source>Look challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Défi du regard</translation>
    </message>
    <message>
        <source>Light challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Défi lumineux</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>{done} sur {needed}</translation>
    </message>
    <message>
        <source>Challenge to show</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Défi à montrer</translation>
    </message>
    <message>
        <source>The challenge</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Le défi</translation>
    </message>
    <message>
        <source>Answered</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Waiting for an eye</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>En attente d’un œil</translation>
    </message>
    <message>
        <source>✓ The pupil narrowed</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>✓ La pupille s’est contractée</translation>
    </message>
    <message>
        <source>Pupil size, as the screen brightens</source>
        <extracomment>gui/live/challenges.py</extracomment>
        <translation>Taille de la pupille quand l’écran s’éclaire</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a print.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Ses détails fins évoquent surtout une impression.</translation>
    </message>
    <message>
        <source>Its fine detail is most like that of a screen.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Ses détails fins évoquent surtout un écran.</translation>
    </message>
    <message>
        <source>Its pattern is most like that of a textured contact lens.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Son motif évoque surtout une lentille texturée.</translation>
    </message>
    <message>
        <source>It is most like an artificial eye.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Cela évoque surtout un œil artificiel.</translation>
    </message>
    <message>
        <source>The pattern stayed put as the pupil moved, as a textured lens does.</source>
        <extracomment>gui/live/fakes.py</extracomment>
        <translation>Le motif est resté fixe quand la pupille a bougé, comme une lentille texturée.</translation>
    </message>
    <message>
        <source>Waiting for a sign of life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>En attente d’un signe de vie.</translation>
    </message>
    <message>
        <source>Reason for trusting this eye</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Motif pour se fier à cet œil</translation>
    </message>
    <message>
        <source>Why is this eye real? Then Enter.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Pourquoi cet œil est-il vrai&#xa0;? Puis Entrée.</translation>
    </message>
    <message>
        <source>Override…</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Outrepasser…</translation>
    </message>
    <message>
        <source>A scanner&apos;s captures are checked for fakes one at a time.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Les captures d’un scanner sont contrôlées une à une contre les leurres.</translation>
    </message>
    <message>
        <source>No eye is in view.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Aucun œil en vue.</translation>
    </message>
    <message>
        <source>⚠ Trusted by the operator: {reason}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>⚠ Validé par l’opérateur&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>✓ A living eye: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✓ Œil vivant&#xa0;: {signs}</translation>
    </message>
    <message>
        <source>✕ Refused: {signs}</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>✕ Refusé&#xa0;: {signs}</translation>
    </message>
    <message>
        <source>A still is checked for fakes, but cannot show life.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>Une image fixe est contrôlée contre les leurres, mais ne prouve pas la vie.</translation>
    </message>
    <message>
        <source>Waiting for the challenge to be answered.</source>
        <extracomment>gui/live/liveness_strip.py</extracomment>
        <translation>En attente de la réponse au défi.</translation>
    </message>
    <message>
        <source>Analysing</source>
        <extracomment>auditing/audit.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Comparing</source>
        <extracomment>classic/codes.py</extracomment>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Studying</source>
        <extracomment>evaluation/ageing/study.py</extracomment>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Find the iris</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Trouver l’iris</translation>
    </message>
    <message>
        <source>The iris lies between two outlines. In infrared light, even a dark one shows its pattern.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>L’iris est entre deux contours. En infrarouge, même un iris foncé montre son motif.</translation>
    </message>
    <message>
        <source>Unwrap it</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Le dérouler</translation>
    </message>
    <message>
        <source>The ring becomes a strip of one size, however wide the pupil is. Lids, lashes and glints are masked.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>L’anneau devient une bande de taille fixe, quelle que soit la pupille. Paupières, cils et reflets sont masqués.</translation>
    </message>
    <message>
        <source>Turn it into bits</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>En faire des bits</translation>
    </message>
    <message>
        <source>Each bit says which way the pattern ripples there. Fragile bits could go either way, and are left out.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Chaque bit dit dans quel sens le motif ondule à cet endroit. Les bits fragiles, incertains, sont écartés.</translation>
    </message>
    <message>
        <source>Fetch the other code</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Prendre l’autre code</translation>
    </message>
    <message>
        <source>It was made in the same way from another picture, and is turned to line up with this one.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Il vient d’une autre image, traitée de même, et il est tourné pour s’aligner sur celui-ci.</translation>
    </message>
    <message>
        <source>Count the bits that differ</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Compter les bits différents</translation>
    </message>
    <message>
        <source>Two pictures of one eye differ in few bits. Two different eyes differ in nearly half.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Deux images d’un même œil diffèrent par peu de bits&#xa0;; deux yeux différents, par près de la moitié.</translation>
    </message>
    <message>
        <source>Try every turn</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Essayer chaque angle</translation>
    </message>
    <message>
        <source>A head may be tilted. The same eye fits sharply at one angle, and a different eye fits at none.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>La tête peut être penchée. Le même œil s’ajuste nettement à un angle&#xa0;; un autre œil, à aucun.</translation>
    </message>
    <message>
        <source>Decide</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Décider</translation>
    </message>
    <message>
        <source>The dot is this comparison. Drag the threshold right and strangers match; left, and people are missed.</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Le point est cette comparaison. Seuil à droite, des inconnus passent&#xa0;; à gauche, des personnes sont manquées.</translation>
    </message>
    <message>
        <source>How the comparison is made</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>Comment se fait la comparaison</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <extracomment>gui/pages/explain/board.py</extracomment>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Distance at each turn</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Distance à chaque angle</translation>
    </message>
    <message>
        <source>Misses: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Manqués&#xa0;: {count:,} sur {pairs:,}</translation>
    </message>
    <message>
        <source>False matches: {count:,} of {pairs:,}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Fausses corresp.&#xa0;: {count:,} sur {pairs:,}</translation>
    </message>
    <message>
        <source>Threshold {threshold:.3f}: drag it</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Seuil {threshold:.3f}&#xa0;: déplacez-le</translation>
    </message>
    <message>
        <source>Trying {tried:.3f}. The station keeps {own:.3f}</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Essai à {tried:.3f}. Le poste garde {own:.3f}</translation>
    </message>
    <message>
        <source>Where it lands</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>Où elle se situe</translation>
    </message>
    <message>
        <source>The gallery has no pairs yet. The demo brings some.</source>
        <extracomment>gui/pages/explain/charts.py</extracomment>
        <translation>La galerie n’a pas encore de paires. La démo en fournit.</translation>
    </message>
    <message>
        <source>Simulated</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Freeze</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Two files…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Deux fichiers…</translation>
    </message>
    <message>
        <source>✓ Saved {file}. Only you can read it.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>✓ {file} enregistré. Vous seul pouvez le lire.</translation>
    </message>
    <message>
        <source>Save the picture. It holds an iris, which can identify its owner.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Enregistrer l’image. Elle contient un iris, qui peut identifier la personne.</translation>
    </message>
    <message>
        <source>Two image files can be compared, not {count}.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>On peut comparer deux images, pas {count}.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Go live</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Now drop or choose the second image.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Déposez ou choisissez la seconde image.</translation>
    </message>
    <message>
        <source>Choose two images to compare</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Choisissez deux images à comparer</translation>
    </message>
    <message>
        <source>⚠ Not compared</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>⚠ Non comparé</translation>
    </message>
    <message>
        <source>Frozen</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Figé</translation>
    </message>
    <message>
        <source>Bits that differ</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Bits différents</translation>
    </message>
    <message>
        <source>Pink: {share:.1%} of {bits:,}</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Rose&#xa0;: {share:.1%} de {bits:,}</translation>
    </message>
    <message>
        <source>The iris, unwrapped</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>L’iris déroulé</translation>
    </message>
    <message>
        <source>Blue: masked</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Bleu&#xa0;: masqué</translation>
    </message>
    <message>
        <source>Its code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Son code</translation>
    </message>
    <message>
        <source>Orange: fragile bits</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Orange&#xa0;: bits fragiles</translation>
    </message>
    <message>
        <source>The second eye&apos;s code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Le code du second œil</translation>
    </message>
    <message>
        <source>The enrolled code</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Le code enrôlé</translation>
    </message>
    <message>
        <source>The first eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Le premier œil</translation>
    </message>
    <message>
        <source>The second eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Le second œil</translation>
    </message>
    <message>
        <source>The eye</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>L’œil</translation>
    </message>
    <message>
        <source>No iris is found.</source>
        <extracomment>gui/pages/explain/pictures.py</extracomment>
        <translation>Aucun iris trouvé.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>{place}.  {who}, left eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}, œil gauche</translation>
    </message>
    <message>
        <source>{place}.  {who}, right eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}, œil droit</translation>
    </message>
    <message>
        <source>{place}.  {who}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>{place}.  {who}</translation>
    </message>
    <message>
        <source>Claimed ID</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>ID déclaré</translation>
    </message>
    <message>
        <source>Type an ID and Enter to verify it</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Tapez un ID puis Entrée pour le vérifier</translation>
    </message>
    <message>
        <source>Where the irises agree</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Où les iris concordent</translation>
    </message>
    <message>
        <source>Light green: agrees. Dark red: no better than chance. Grey: not compared.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Vert clair&#xa0;: concorde. Rouge foncé&#xa0;: pas mieux que le hasard. Gris&#xa0;: non comparé.</translation>
    </message>
    <message>
        <source>Refresh the enrolled eye</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Actualiser l’œil enrôlé</translation>
    </message>
    <message>
        <source>Replace this eye&apos;s stored images with the best of this visit. It needs a strong, live match.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Remplace les images de cet œil par les meilleures de cette visite. Il faut une correspondance forte, en direct.</translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Les plus proches</translation>
    </message>
    <message>
        <source>━ Same eye: {same:,}    ┅ Different eyes: {different:,}</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>━ Même œil&#xa0;: {same:,}    ┅ Yeux différents&#xa0;: {different:,}</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Refreshed the enrolled eye of {id}.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>L’œil enrôlé de {id} est actualisé.</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Enter verifies this ID. Clear the box to search everyone.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Entrée vérifie cet ID. Videz le champ pour chercher parmi tous.</translation>
    </message>
    <message>
        <source>Part of the iris, enlarged. Prints, screens and lenses can leave dots, grids or edges.</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Détail agrandi de l’iris. Impressions, écrans et lentilles peuvent laisser points, trames ou bords.</translation>
    </message>
    <message>
        <source>Distances in this gallery</source>
        <extracomment>gui/pages/recognise/page.py</extracomment>
        <translation>Distances dans cette galerie</translation>
    </message>
    <message>
        <source>Distances of genuine and impostor pairs</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>Distances des paires authentiques et d’imposteurs</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>seuil</translation>
    </message>
    <message>
        <source>now</source>
        <extracomment>gui/pages/recognise/score_plot.py</extracomment>
        <translation>actuel</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet. Open Enrol to add the first person.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne n’est encore enrôlé. Ouvrez Enrôler pour ajouter la première personne.</translation>
    </message>
    <message>
        <source>Distance {distance:.3f}. A match needs {threshold:.3f} or less.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Distance {distance:.3f}. Une correspondance exige {threshold:.3f} ou moins.</translation>
    </message>
    <message>
        <source>The distance to the closest enrolled eye, and a map of where the two agree, appear here.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>La distance à l’œil enrôlé le plus proche et la carte de leur concordance s’affichent ici.</translation>
    </message>
    <message>
        <source>No camera</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Aucune caméra</translation>
    </message>
    <message>
        <source>Plug one in, or drop two image files here to compare them.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Branchez-en une, ou déposez ici deux images pour les comparer.</translation>
    </message>
    <message>
        <source>No picture</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Pas d’image</translation>
    </message>
    <message>
        <source>Nobody can be recognised until the camera works.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne ne peut être reconnu tant que la caméra ne marche pas.</translation>
    </message>
    <message>
        <source>⚠ Cannot tell</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Indéterminé</translation>
    </message>
    <message>
        <source>No iris is found in {file}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Aucun iris trouvé dans {file}.</translation>
    </message>
    <message>
        <source>Why: {cause}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Raison&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>✓ The same eye</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✓ Le même œil</translation>
    </message>
    <message>
        <source>✕ Different eyes</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Yeux différents</translation>
    </message>
    <message>
        <source>But {file} looks like a fake, and a station would refuse it.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Mais {file} ressemble à un leurre, et un poste le refuserait.</translation>
    </message>
    <message>
        <source>Chance that a stranger comes this close: {odds}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Probabilité qu’un inconnu soit aussi proche&#xa0;: {odds}.</translation>
    </message>
    <message>
        <source>Eyes searched: {count:,}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Yeux examinés&#xa0;: {count:,}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Waiting for the camera&apos;s first picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>En attente de la première image de la caméra.</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Verifying {id}. Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Vérification de {id}. Regardez la caméra.</translation>
    </message>
    <message>
        <source>Look into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Regardez la caméra.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Verifying {id}. Follow the instruction on the picture.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Vérification de {id}. Suivez la consigne sur l’image.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Contrôle…</translation>
    </message>
    <message>
        <source>⚠ Matches two people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Correspond à deux personnes</translation>
    </message>
    <message>
        <source>⚠ Matches {count} people</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Correspond à {count} personnes</translation>
    </message>
    <message>
        <source>Nobody is named. One person may be enrolled twice; check these records.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne n’est nommé. Quelqu’un est peut-être enrôlé deux fois&#xa0;; vérifiez ces fiches.</translation>
    </message>
    <message>
        <source>No such ID</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>ID inconnu</translation>
    </message>
    <message>
        <source>Nobody is enrolled as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne n’est enrôlé sous {id}.</translation>
    </message>
    <message>
        <source>✕ Possible fake</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Leurre possible</translation>
    </message>
    <message>
        <source>Verified as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Identité vérifiée&#xa0;: {id}.</translation>
    </message>
    <message>
        <source>Recognised as {id}.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne reconnue&#xa0;: {id}.</translation>
    </message>
    <message>
        <source>✕ Not verified</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Non vérifié</translation>
    </message>
    <message>
        <source>This eye is not {id}&apos;s.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Cet œil n’est pas celui de {id}.</translation>
    </message>
    <message>
        <source>This eye is not in the gallery.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Cet œil n’est pas dans la galerie.</translation>
    </message>
    <message>
        <source>✕ Not recognised</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>✕ Non reconnu</translation>
    </message>
    <message>
        <source>Each frame is another try, so the threshold tightens as you look.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Chaque image est un essai de plus&#xa0;: le seuil se resserre à mesure.</translation>
    </message>
    <message>
        <source>Keep looking into the camera.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Continuez à regarder la caméra.</translation>
    </message>
    <message>
        <source>Whoever looks into the camera is searched for. To check a claim instead, type the ID and press Enter.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Quiconque regarde la caméra est recherché. Pour vérifier plutôt une identité, tapez l’ID puis Entrée.</translation>
    </message>
    <message>
        <source>A name needs three frames that agree and a sign of life, such as a blink. Every answer is logged.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un nom exige trois images concordantes et un signe de vie, comme un clignement. Chaque réponse est consignée.</translation>
    </message>
    <message>
        <source>The distance says how unlike two irises are: 0 is alike, and different eyes give about 0.44.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>La distance dit combien deux iris diffèrent&#xa0;: 0 s’ils sont identiques, environ 0.44 pour des yeux différents.</translation>
    </message>
    <message>
        <source>A match needs a distance under the threshold, which tightens in a large gallery, and with each frame.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Une correspondance exige une distance sous le seuil, qui se resserre dans une grande galerie et à chaque image.</translation>
    </message>
    <message>
        <source>If one eye matches two people, nobody is named. Look at both records under Gallery.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un œil correspond à deux personnes, personne n’est nommé. Examinez les deux fiches dans Galerie.</translation>
    </message>
    <message>
        <source>If a real eye is called a fake, a textured contact lens may be the cause. Ask for it to be taken out.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un vrai œil est pris pour un leurre, une lentille texturée peut en être la cause. Demandez de l’enlever.</translation>
    </message>
    <message>
        <source>Give the person&apos;s ID, record their consent and start. The station takes each eye when it is good enough.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Saisissez l’ID de la personne, notez son consentement et lancez. Le poste prend chaque œil dès que l’image est assez bonne.</translation>
    </message>
    <message>
        <source>Check each picture, then accept it or take it again. An eye that cannot be shown can be marked missing.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Vérifiez chaque image, puis acceptez-la ou reprenez-la. Un œil qui ne peut être montré peut être noté manquant.</translation>
    </message>
    <message>
        <source>If an eye is already enrolled, both pictures are shown. Cancel, or give a reason and go on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si un œil est déjà enrôlé, les deux images s’affichent. Annulez, ou donnez un motif et continuez.</translation>
    </message>
    <message>
        <source>Nothing about the person is stored until the last step, unless you are recording.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Rien n’est conservé sur la personne avant la dernière étape, sauf si vous filmez.</translation>
    </message>
    <message>
        <source>Erasing removes a person for good, with their recorded frames. Backups made earlier still hold them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>L’effacement supprime définitivement une personne et ses images filmées. Les sauvegardes antérieures la contiennent encore.</translation>
    </message>
    <message>
        <source>Play back what was recorded, to see why a capture or a search went as it did.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Relisez un enregistrement pour comprendre le déroulement d’une capture ou d’une recherche.</translation>
    </message>
    <message>
        <source>Recordings are encrypted, and are made only while Record is on.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Les enregistrements sont chiffrés, et ne se font que lorsque Filmer est activé.</translation>
    </message>
    <message>
        <source>Check a gallery or a folder for poor images and wrong labels. Choose a finding to see its pictures.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cherchez les images médiocres et les mauvaises étiquettes d’une galerie ou d’un dossier. Choisissez un constat pour voir ses images.</translation>
    </message>
    <message>
        <source>An audit changes no image and no record.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un audit ne modifie aucune image ni aucune fiche.</translation>
    </message>
    <message>
        <source>Measure how often the station errs on a set of labelled images.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Mesurez la fréquence des erreurs du poste sur un jeu d’images étiquetées.</translation>
    </message>
    <message>
        <source>A false match takes two eyes for one. A miss, or false non-match, takes one eye for two.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Une fausse correspondance prend deux yeux pour un. Un manqué, ou fausse non-correspondance, prend un œil pour deux.</translation>
    </message>
    <message>
        <source>A small set cannot show a rare error, so read each rate with its interval.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un petit jeu ne peut pas révéler une erreur rare&#xa0;: lisez chaque taux avec son intervalle.</translation>
    </message>
    <message>
        <source>Choose and test the camera, and set how strict the station is.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Choisissez et testez la caméra, et réglez la sévérité du poste.</translation>
    </message>
    <message>
        <source>A lower false match rate keeps more strangers out, and misses a few more of the right people.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un taux de fausses correspondances plus bas écarte plus d’inconnus, et manque un peu plus de personnes légitimes.</translation>
    </message>
    <message>
        <source>A challenge asks the eye to look aside or to answer a light, which a photograph or a video cannot do.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un défi demande à l’œil de regarder de côté ou de réagir à une lumière, ce qu’une photo ou une vidéo ne peut faire.</translation>
    </message>
    <message>
        <source>This page shows how the eye at the camera is compared. Next and Back go through it a step at a time.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cette page montre comment l’œil devant la caméra est comparé. Suivant et Retour avancent pas à pas.</translation>
    </message>
    <message>
        <source>The code has four layers, of which one is drawn. The count of differing bits is over all four.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Le code a quatre couches, dont une est dessinée. Les bits différents sont comptés sur les quatre.</translation>
    </message>
    <message>
        <source>The distance comes from that count, and allows for how many bits there were and how sharp the images are.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>La distance vient de ce décompte, et tient compte du nombre de bits et de la netteté des images.</translation>
    </message>
    <message>
        <source>Drag the threshold, or use the left and right arrow keys. Home puts it back. The station&apos;s own never moves.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Faites glisser le seuil, ou utilisez les flèches gauche et droite. La touche Début le rétablit. Celui du poste ne bouge jamais.</translation>
    </message>
    <message>
        <source>Drop two image files on the window to compare them with no camera.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Déposez deux images sur la fenêtre pour les comparer sans caméra.</translation>
    </message>
    <message>
        <source>An iris code can identify its owner. Showing or saving an enrolled one is logged as an export.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Un code d’iris peut identifier la personne. Afficher ou enregistrer un code enrôlé est consigné comme un export.</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Help: {page}</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Aide&#xa0;: {page}</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern. Add light, and lower the camera&apos;s gain.</source>
        <extracomment>Advice.NOISY</extracomment>
        <translation>Le bruit masque le motif de l’iris. Éclairez et baissez le gain de la caméra.</translation>
    </message>
    <message>
        <source>No iris was found in this picture.</source>
        <extracomment>FileAdvice.NO_IRIS</extracomment>
        <translation>Aucun iris n’a été trouvé dans cette image.</translation>
    </message>
    <message>
        <source>The picture is too dark. Use one taken with more light.</source>
        <extracomment>FileAdvice.TOO_DARK</extracomment>
        <translation>L’image est trop sombre. Prenez-en une mieux éclairée.</translation>
    </message>
    <message>
        <source>The picture is overexposed. Use one taken with less light.</source>
        <extracomment>FileAdvice.TOO_BRIGHT</extracomment>
        <translation>L’image est surexposée. Prenez-en une moins éclairée.</translation>
    </message>
    <message>
        <source>The iris is too small in this picture. Use a closer or larger one.</source>
        <extracomment>FileAdvice.CLOSER</extracomment>
        <translation>L’iris est trop petit dans cette image. Prenez-en une plus proche ou plus grande.</translation>
    </message>
    <message>
        <source>The iris is too large for this picture. Use one taken from further back.</source>
        <extracomment>FileAdvice.FURTHER</extracomment>
        <translation>L’iris est trop grand pour cette image. Prenez-en une faite de plus loin.</translation>
    </message>
    <message>
        <source>The iris is too near the edge of this picture. Use one with the eye in the middle.</source>
        <extracomment>FileAdvice.CENTRE</extracomment>
        <translation>L’iris est trop près du bord de l’image. Prenez-en une où l’œil est centré.</translation>
    </message>
    <message>
        <source>The eye looks away in this picture. Use one in which it faces the camera.</source>
        <extracomment>FileAdvice.LOOK</extracomment>
        <translation>L’œil regarde ailleurs. Prenez une image où il fait face à la caméra.</translation>
    </message>
    <message>
        <source>Glare covers the iris in this picture. Use one without glasses or reflections.</source>
        <extracomment>FileAdvice.GLASSES</extracomment>
        <translation>Un reflet couvre l’iris. Prenez une image sans lunettes ni reflets.</translation>
    </message>
    <message>
        <source>Too much of the iris is hidden in this picture. Use one with the eye wide open.</source>
        <extracomment>FileAdvice.OPEN_WIDER</extracomment>
        <translation>L’iris est trop caché. Prenez une image où l’œil est grand ouvert.</translation>
    </message>
    <message>
        <source>The picture is smeared by movement. Use a sharper one.</source>
        <extracomment>FileAdvice.HOLD_STILL</extracomment>
        <translation>L’image est bougée. Prenez-en une plus nette.</translation>
    </message>
    <message>
        <source>The picture is out of focus. Use a sharper one.</source>
        <extracomment>FileAdvice.BLURRED</extracomment>
        <translation>L’image est floue. Prenez-en une plus nette.</translation>
    </message>
    <message>
        <source>The iris is almost as dark as the pupil. Use a near-infrared picture.</source>
        <extracomment>FileAdvice.NEEDS_INFRARED</extracomment>
        <translation>L’iris est presque aussi sombre que la pupille. Prenez une image en proche infrarouge.</translation>
    </message>
    <message>
        <source>The iris&apos;s outer edge hardly shows in this picture. Use a more evenly lit one.</source>
        <extracomment>FileAdvice.SOFT_LIMBUS</extracomment>
        <translation>Le bord de l’iris se voit à peine. Prenez une image éclairée plus uniformément.</translation>
    </message>
    <message>
        <source>The pupil is very small in this picture. Use one taken in a dimmer room.</source>
        <extracomment>FileAdvice.PUPIL_SMALL</extracomment>
        <translation>La pupille est très petite. Prenez une image faite dans une pièce plus sombre.</translation>
    </message>
    <message>
        <source>The pupil is very wide in this picture. Use one taken in a brighter room.</source>
        <extracomment>FileAdvice.PUPIL_WIDE</extracomment>
        <translation>La pupille est très dilatée. Prenez une image faite dans une pièce plus claire.</translation>
    </message>
    <message>
        <source>The pupil looks irregular or off centre in this picture.</source>
        <extracomment>FileAdvice.PUPIL_ODD</extracomment>
        <translation>La pupille semble irrégulière ou décentrée dans cette image.</translation>
    </message>
    <message>
        <source>The pupil is brighter than the iris. Use a picture lit from further aside.</source>
        <extracomment>FileAdvice.BRIGHT_PUPIL</extracomment>
        <translation>La pupille est plus claire que l’iris. Prenez une image éclairée plus de côté.</translation>
    </message>
    <message>
        <source>The picture has too few grey levels. Use the original, or a better exposed one.</source>
        <extracomment>FileAdvice.FEW_GREYS</extracomment>
        <translation>L’image a trop peu de niveaux de gris. Prenez l’original ou une image mieux exposée.</translation>
    </message>
    <message>
        <source>Noise hides the iris&apos;s pattern in this picture. Use one taken with more light.</source>
        <extracomment>FileAdvice.NOISY</extracomment>
        <translation>Le bruit masque le motif de l’iris. Prenez une image mieux éclairée.</translation>
    </message>
    <message>
        <source>Too little iris detail shows in this picture. Use a sharper one.</source>
        <extracomment>FileAdvice.LITTLE_DETAIL</extracomment>
        <translation>L’iris montre trop peu de détails. Prenez une image plus nette.</translation>
    </message>
    <message>
        <source>about 1 in {odds:,.0f}</source>
        <extracomment>Odds.ABOUT</extracomment>
        <translation>environ 1 sur {odds:,.0f}</translation>
    </message>
    <message>
        <source>under 1 in {odds:,.0f}</source>
        <extracomment>Odds.UNDER</extracomment>
        <translation>moins de 1 sur {odds:,.0f}</translation>
    </message>
    <message>
        <source>not measured for a gallery this large</source>
        <extracomment>Odds.NOT_MEASURED</extracomment>
        <translation>non mesurée pour une galerie aussi grande</translation>
    </message>
    <message>
        <source>enrol, recognise or record people</source>
        <extracomment>Right.ENROL</extracomment>
        <translation>enrôler, reconnaître ou filmer des personnes</translation>
    </message>
    <message>
        <source>file an audit&apos;s findings</source>
        <extracomment>Right.AUDIT</extracomment>
        <translation>transmettre les constats d’un audit</translation>
    </message>
    <message>
        <source>pass a duplicate, a mismatch or a suspected fake</source>
        <extracomment>Right.OVERRIDE</extracomment>
        <translation>laisser passer un doublon, une discordance ou un leurre présumé</translation>
    </message>
    <message>
        <source>change a person&apos;s ID, name or fields</source>
        <extracomment>Right.CORRECT</extracomment>
        <translation>modifier l’ID, le nom ou les champs d’une personne</translation>
    </message>
    <message>
        <source>erase people or recordings</source>
        <extracomment>Right.ERASE</extracomment>
        <translation>effacer des personnes ou des enregistrements</translation>
    </message>
    <message>
        <source>take images or people out of the gallery</source>
        <extracomment>Right.EXPORT</extracomment>
        <translation>sortir des images ou des personnes de la galerie</translation>
    </message>
    <message>
        <source>change the limits</source>
        <extracomment>Right.CHANGE_LIMITS</extracomment>
        <translation>modifier les limites</translation>
    </message>
    <message>
        <source>decide a case</source>
        <extracomment>Right.DECIDE</extracomment>
        <translation>trancher un dossier</translation>
    </message>
    <message>
        <source>change the site&apos;s list, settings or accounts, receive a bundle or restore a backup</source>
        <extracomment>Right.MANAGE</extracomment>
        <translation>modifier la liste, les réglages ou les comptes du site, recevoir un lot ou restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>An enrolled code is shown only once its owner has been recognised.</source>
        <extracomment>Withheld.NOT_RECOGNISED</extracomment>
        <translation>Un code enrôlé n’est affiché qu’une fois la personne reconnue.</translation>
    </message>
    <message>
        <source>Pattern over noise</source>
        <extracomment>a quality measure</extracomment>
        <translation>Motif sur bruit</translation>
    </message>
    <message>
        <source>Filed for a supervisor, and not yet decided: {count:,}.</source>
        <extracomment>Filing.FILED</extracomment>
        <translation>Transmis à un superviseur et non tranchés&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>The findings were not filed for a supervisor: {why}.</source>
        <extracomment>Filing.REFUSED</extracomment>
        <translation>Les constats n’ont pas été transmis à un superviseur&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>it has no ID</source>
        <extracomment>RowFault.NO_ID</extracomment>
        <translation>il manque l’ID</translation>
    </message>
    <message>
        <source>a spreadsheet wrote this in place of the ID; format the column as text and enter it again</source>
        <extracomment>RowFault.MANGLED_ID</extracomment>
        <translation>un tableur a écrit ceci à la place de l’ID&#xa0;; mettez la colonne au format texte et ressaisissez-le</translation>
    </message>
    <message>
        <source>the ID holds a character that cannot be seen; type it again</source>
        <extracomment>RowFault.HIDDEN_IN_ID</extracomment>
        <translation>l’ID contient un caractère invisible&#xa0;; ressaisissez-le</translation>
    </message>
    <message>
        <source>the ID stands on lines {lines} with different details</source>
        <extracomment>RowFault.LISTED_TWICE</extracomment>
        <translation>l’ID figure aux lignes {lines} avec des données différentes</translation>
    </message>
    <message>
        <source>this person was erased on {date}, and a list does not bring them back</source>
        <extracomment>RowFault.ERASED</extracomment>
        <translation>cette personne a été effacée le {date}, et une liste ne la rétablit pas</translation>
    </message>
    <message>
        <source>The IDs were read from the column {column}.</source>
        <extracomment>Remark.ID_COLUMN</extracomment>
        <translation>Les ID ont été lus dans la colonne {column}.</translation>
    </message>
    <message>
        <source>No column of names was found.</source>
        <extracomment>Remark.NO_NAMES</extracomment>
        <translation>Aucune colonne de noms n’a été trouvée.</translation>
    </message>
    <message>
        <source>A list never records consent, so these columns are kept as plain fields: {columns}.</source>
        <extracomment>Remark.CONSENT_COLUMNS</extracomment>
        <translation>Une liste ne vaut jamais consentement&#xa0;; ces colonnes restent de simples champs&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>Sheets that were not read: {sheets}.</source>
        <extracomment>Remark.OTHER_SHEETS</extracomment>
        <translation>Feuilles non lues&#xa0;: {sheets}.</translation>
    </message>
    <message>
        <source>{one} and {other} count as two people; spreadsheets drop zeros.</source>
        <extracomment>Remark.ZEROS</extracomment>
        <translation>{one} et {other} comptent pour deux personnes&#xa0;; les tableurs suppriment des zéros.</translation>
    </message>
    <message>
        <source>A spreadsheet has mangled values in the column {column}, on lines {lines}.</source>
        <extracomment>Remark.MANGLED_FIELDS</extracomment>
        <translation>Un tableur a altéré des valeurs de la colonne {column}, aux lignes {lines}.</translation>
    </message>
    <message>
        <source>list imported</source>
        <extracomment>Action.LIST_IMPORTED</extracomment>
        <translation>liste importée</translation>
    </message>
    <message>
        <source>taken off the list</source>
        <extracomment>Action.LIST_CUT</extracomment>
        <translation>retrait de la liste</translation>
    </message>
    <message>
        <source>receipt made</source>
        <extracomment>Action.RECEIPT</extracomment>
        <translation>reçu établi</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>Only.EVERYONE</extracomment>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Held for review</source>
        <extracomment>Only.HELD</extracomment>
        <translation>Suspendus pour examen</translation>
    </message>
    <message>
        <source>With a poor image</source>
        <extracomment>Only.POOR_IMAGE</extracomment>
        <translation>Avec image médiocre</translation>
    </message>
    <message>
        <source>With a missing eye</source>
        <extracomment>Only.MISSING_EYE</extracomment>
        <translation>Avec œil manquant</translation>
    </message>
    <message>
        <source>With an overridden check</source>
        <extracomment>Only.OVERRIDE</extracomment>
        <translation>Avec contrôle outrepassé</translation>
    </message>
    <message>
        <source>Consent not recorded</source>
        <extracomment>Only.NO_CONSENT</extracomment>
        <translation>Consentement non noté</translation>
    </message>
    <message>
        <source>{subject} cannot be an ID; type it again</source>
        <extracomment>CorrectionFault.UNFIT_ID</extracomment>
        <translation>{subject} ne peut pas être un ID&#xa0;; ressaisissez-le</translation>
    </message>
    <message>
        <source>the ID {subject} is taken</source>
        <extracomment>CorrectionFault.ID_TAKEN</extracomment>
        <translation>l’ID {subject} est pris</translation>
    </message>
    <message>
        <source>{kept} and {absorbed} are not merged, since that would put eyes that do not match under one side; if one was taken with the camera mirrored or turned, erase it</source>
        <extracomment>CorrectionFault.EYES_DIFFER</extracomment>
        <translation>{kept} et {absorbed} ne sont pas fusionnés, car des yeux qui ne correspondent pas se trouveraient du même côté&#xa0;; si l’un a été pris avec la caméra en miroir ou tournée, effacez-le</translation>
    </message>
    <message>
        <source>choose some, but not all, of the eyes that {subject} holds</source>
        <extracomment>CorrectionFault.SOME_EYES</extracomment>
        <translation>choisissez une partie seulement des yeux de {subject}</translation>
    </message>
    <message>
        <source>give the person another ID</source>
        <extracomment>CorrectionFault.SAME_ID</extracomment>
        <translation>donnez un autre ID à la personne</translation>
    </message>
    <message>
        <source>give a new ID, name or field</source>
        <extracomment>CorrectionFault.NO_CHANGE</extracomment>
        <translation>indiquez un nouvel ID, nom ou champ</translation>
    </message>
    <message>
        <source>The consent text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Le texte de consentement</translation>
    </message>
    <message>
        <source>This ID is not on the list. Check that it is right.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Cet ID n’est pas sur la liste. Vérifiez-le.</translation>
    </message>
    <message>
        <source>Your account may not enrol people.</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Votre compte ne permet pas d’enrôler.</translation>
    </message>
    <message>
        <source>Read this to them (version {version}):</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>Lisez-lui ceci (version {version})&#xa0;:</translation>
    </message>
    <message>
        <source>They agree to this text</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>La personne accepte ce texte</translation>
    </message>
    <message>
        <source>Find a person on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Trouver une personne sur la liste</translation>
    </message>
    <message>
        <source>Scan a barcode, or type an ID or a name</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Scannez un code, ou tapez un ID ou un nom</translation>
    </message>
    <message>
        <source>Someone who is not on the list</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Une personne hors liste</translation>
    </message>
    <message>
        <source>{subject} is already enrolled.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>{subject} est déjà enrôlé.</translation>
    </message>
    <message>
        <source>Several people have {code}. Choose the right one.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Plusieurs personnes ont {code}. Choisissez la bonne.</translation>
    </message>
    <message>
        <source>Nobody on the list has exactly {code}. Choose below, or search again.</source>
        <extracomment>gui/pages/enrol/finder.py</extracomment>
        <translation>Personne sur la liste n’a exactement {code}. Choisissez ci-dessous ou cherchez à nouveau.</translation>
    </message>
    <message>
        <source>Call a supervisor…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Appeler un superviseur…</translation>
    </message>
    <message>
        <source>Call a supervisor to go on…</source>
        <extracomment>gui/pages/enrol/page.py</extracomment>
        <translation>Appeler un superviseur pour continuer…</translation>
    </message>
    <message>
        <source>Print a receipt</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Imprimer un reçu</translation>
    </message>
    <message>
        <source>PDF…</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>A supervisor will be asked to approve the exception; the person need not wait.</source>
        <extracomment>gui/pages/enrol/success.py</extracomment>
        <translation>Un superviseur devra approuver l’exception&#xa0;; la personne n’a pas à attendre.</translation>
    </message>
    <message>
        <source>This account may not recognise people. Drop two image files here to compare them.</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Ce compte ne permet pas la reconnaissance. Déposez ici deux images pour les comparer.</translation>
    </message>
    <message>
        <source>Files only</source>
        <extracomment>gui/pages/explain/page.py</extracomment>
        <translation>Fichiers seulement</translation>
    </message>
    <message>
        <source>The eyes and consent stay with the person. The log keeps both the old ID and the new.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Les yeux et le consentement restent à la personne. Le journal garde l’ancien ID et le nouveau.</translation>
    </message>
    <message>
        <source>Add a field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>A field with no value is removed.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Un champ sans valeur est supprimé.</translation>
    </message>
    <message>
        <source>Correct {subject}</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Corriger {subject}</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>They were erased under that ID, and have now consented anew</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Effacée sous cet ID, la personne consent de nouveau</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Chaque champ doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Extra fields</source>
        <extracomment>gui/pages/gallery/correcting.py</extracomment>
        <translation>Autres champs</translation>
    </message>
    <message>
        <source>Missing: {reason}</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Manquant&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Enrolment image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Image d’enrôlement</translation>
    </message>
    <message>
        <source>No image</source>
        <extracomment>gui/pages/gallery/eye_pair.py</extracomment>
        <translation>Pas d’image</translation>
    </message>
    <message>
        <source>Enrolled</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Enrôlé</translation>
    </message>
    <message>
        <source>⚠ Held</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>⚠ Suspendu</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Where to search</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Où chercher</translation>
    </message>
    <message>
        <source>Whom to list</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Qui afficher</translation>
    </message>
    <message>
        <source>Enrolled people</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personnes enrôlées</translation>
    </message>
    <message>
        <source>Back up…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Run a site</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Gérer un site</translation>
    </message>
    <message>
        <source>Adds a Site tab, for a list of people, accounts, reports and more stations.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Ajoute un onglet Site&#xa0;: liste de personnes, comptes, rapports et autres postes.</translation>
    </message>
    <message>
        <source>People: {people:,}  ·  Eyes: {eyes:,}  ·  Failures to capture {capture:,}, extract {extract:,}, enrol {enrol:,}, acquire {acquire:,}</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personnes&#xa0;: {people:,}  ·  Yeux&#xa0;: {eyes:,}  ·  Échecs de capture {capture:,}, d’extraction {extract:,}, d’enrôlement {enrol:,}, d’acquisition {acquire:,}</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Search by ID, name or field</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>ID, nom ou champ</translation>
    </message>
    <message>
        <source>Search by ID or name</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Chercher un ID ou un nom</translation>
    </message>
    <message>
        <source>Nobody matches that search.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personne ne correspond à cette recherche.</translation>
    </message>
    <message>
        <source>Nobody is enrolled yet.
Open Enrol (Ctrl+2) to add the first person.</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>Personne n’est encore enrôlé.
Ouvrez Enrôler (Ctrl+2) pour ajouter la première personne.</translation>
    </message>
    <message>
        <source>✓ The Site tab is on (Ctrl+9).</source>
        <extracomment>gui/pages/gallery/page.py</extracomment>
        <translation>✓ L’onglet Site est activé (Ctrl+9).</translation>
    </message>
    <message>
        <source>No name</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Correct…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Re-enrol</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Réenrôler</translation>
    </message>
    <message>
        <source>Erase…</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Effacer à jamais</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>This removes {subject}&apos;s name, images, templates and recorded frames.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Cela supprime le nom, les images, les gabarits et les images filmées de {subject}.</translation>
    </message>
    <message>
        <source>Rename</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Select a person</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>Choisissez une personne</translation>
    </message>
    <message>
        <source>It cannot be undone, and is logged under {name}.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>C’est irréversible, et consigné au nom de {name}.</translation>
    </message>
    <message>
        <source>It cannot be undone, and needs a supervisor.</source>
        <extracomment>gui/pages/gallery/person_card.py</extracomment>
        <translation>C’est irréversible, et il faut un superviseur.</translation>
    </message>
    <message>
        <source>ISO/IEC 19794-6 records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Enregistrements ISO/IEC 19794-6</translation>
    </message>
    <message>
        <source>ANSI/NIST records</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Enregistrements ANSI/NIST</translation>
    </message>
    <message>
        <source>PNG images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>Records for MOSIP</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Enregistrements pour MOSIP</translation>
    </message>
    <message>
        <source>The copy is encrypted under the gallery&apos;s passphrase, and has no recordings. Keep it on another disk.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>La copie est chiffrée avec la phrase secrète de la galerie, sans les enregistrements. Gardez-la sur un autre disque.</translation>
    </message>
    <message>
        <source>The gallery&apos;s people become those of the backup. The log is kept, and erased people stay erased.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Les personnes de la galerie deviennent celles de la sauvegarde. Le journal est conservé, et les personnes effacées le restent.</translation>
    </message>
    <message>
        <source>Back up the gallery</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Sauvegarder la galerie</translation>
    </message>
    <message>
        <source>Back up</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Only if it has changed since the backup</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Seulement si elle a changé depuis</translation>
    </message>
    <message>
        <source>Give up what the backup lacks (--discard-newer)</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Abandonner ce qui n’y est pas (--discard-newer)</translation>
    </message>
    <message>
        <source>✓ The backup is restored.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>Export images</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Exporter des images</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Format</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Format</translation>
    </message>
    <message>
        <source>Folder</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>A new or empty one</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Nouveau ou vide</translation>
    </message>
    <message>
        <source>Images, names and consent are written without encryption. Erasing does not reach them.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Images, noms et consentements sont écrits sans chiffrement. Un effacement ne les atteint pas.</translation>
    </message>
    <message>
        <source>Left out, since they were erased: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Personnes écartées car effacées&#xa0;: {people}.</translation>
    </message>
    <message>
        <source>Changes since the backup are undone for: {people}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Modifications annulées depuis la sauvegarde pour&#xa0;: {people}.</translation>
    </message>
    <message>
        <source>There is no log of the time since. If anyone was erased in it, erase them again.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Il n’y a pas de journal depuis. Si quelqu’un a été effacé entre-temps, effacez-le de nouveau.</translation>
    </message>
    <message>
        <source>✓ Images written to {folder}: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ Images écrites dans {folder}&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>✓ Backed up to {file}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>✓ Sauvegardé dans {file}.</translation>
    </message>
    <message>
        <source>Only {subject}</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Seulement {subject}</translation>
    </message>
    <message>
        <source>Images left out: {count:,} ({reason}).</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Images écartées&#xa0;: {count:,} ({reason}).</translation>
    </message>
    <message>
        <source>Eyes that have no images: {count:,}.</source>
        <extracomment>gui/pages/gallery/upkeep.py</extracomment>
        <translation>Yeux sans images&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>{side}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{side}</translation>
    </message>
    <message>
        <source>Enrolled {day} by {operator}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Enrôlement le {day} par {operator}.</translation>
    </message>
    <message>
        <source>⚠ Held for review. Nobody is recognised as this person until a supervisor decides.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ Fiche suspendue pour examen. Nul n’est reconnu sous ce nom avant la décision d’un superviseur.</translation>
    </message>
    <message>
        <source>⚠ {what}. Overridden {day} by {operator}: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ {what}. Outrepassé le {day} par {operator}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>⚠ Held for review, since the ID {subject} is in dispute.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>⚠ Fiche suspendue pour examen, car l’ID {subject} est contesté.</translation>
    </message>
    <message>
        <source>The new eyes did not match the stored ones</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Les nouveaux yeux ne correspondaient pas aux anciens</translation>
    </message>
    <message>
        <source>Age in days: {days:,}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Âge en jours&#xa0;: {days:,}</translation>
    </message>
    <message>
        <source>Recent matches: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Correspondances récentes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{subject}  ·  {name}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>{subject}  ·  {name}</translation>
    </message>
    <message>
        <source>Also matches {subject}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Correspond aussi à {subject}</translation>
    </message>
    <message>
        <source>Trusted without a sign of life</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Validé sans signe de vie</translation>
    </message>
    <message>
        <source>Distance {earlier:.2f} → {later:.2f}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Distance {earlier:.2f} → {later:.2f}</translation>
    </message>
    <message>
        <source>Score {score:.0f}, images: {count}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Score {score:.0f}, images&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Source: {origin}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Source&#xa0;: {origin}</translation>
    </message>
    <message>
        <source>Exception: {reason}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Exception&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Consent: {how}, {day}.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Consentement&#xa0;: {how}, le {day}.</translation>
    </message>
    <message>
        <source>Consent: not recorded.</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Consentement&#xa0;: non noté.</translation>
    </message>
    <message>
        <source>Version of the consent text: {version}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Version du texte de consentement&#xa0;: {version}</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <extracomment>gui/pages/gallery/words.py</extracomment>
        <translation>Note&#xa0;: {note}</translation>
    </message>
    <message>
        <source>Nobody is named until a supervisor decides the case, under Site.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Personne n’est nommé avant qu’un superviseur tranche le dossier, dans Site.</translation>
    </message>
    <message>
        <source>Waiting for a sign of life, such as a blink.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>En attente d’un signe de vie, comme un clignement.</translation>
    </message>
    <message>
        <source>No picture was good enough. {advice}</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>Aucune image n’était assez bonne. {advice}</translation>
    </message>
    <message>
        <source>⚠ Held for review</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>⚠ Suspendu pour examen</translation>
    </message>
    <message>
        <source>Waiting for the challenge.</source>
        <extracomment>gui/pages/recognise/words.py</extracomment>
        <translation>En attente du défi.</translation>
    </message>
    <message>
        <source>From now on the station starts at a sign-in, and locks when idle. The passphrase leaves the keyring, so make sure that you know it: it stays the owner&apos;s key.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Désormais, le poste démarre sur une connexion et se verrouille au repos. La phrase secrète quitte le trousseau&#xa0;: assurez-vous de la connaître, car elle reste la clé du propriétaire.</translation>
    </message>
    <message>
        <source>✓ {name} can now sign in.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ {name} peut maintenant se connecter.</translation>
    </message>
    <message>
        <source>✓ {name} has a new password.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ {name} a un nouveau mot de passe.</translation>
    </message>
    <message>
        <source>✓ The account {name} is removed.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ Le compte {name} est supprimé.</translation>
    </message>
    <message>
        <source>Enrols, recognises and records</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Enrôler, reconnaître et filmer</translation>
    </message>
    <message>
        <source>Also decides, corrects, erases, exports and manages</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Aussi trancher, corriger, effacer, exporter et gérer</translation>
    </message>
    <message>
        <source>Reads the log and the reports, and audits</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Lire le journal et les rapports, et auditer</translation>
    </message>
    <message>
        <source>The account stops working at once, and its entries stay in the log. Remove it at every station. If they may have copied the gallery&apos;s files, the owner should also change its passphrase.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Le compte cesse aussitôt de fonctionner, et ses entrées restent au journal. Supprimez-le à chaque poste. Si la personne a pu copier les fichiers de la galerie, le propriétaire doit aussi changer la phrase secrète.</translation>
    </message>
    <message>
        <source>This station&apos;s name</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Nom de ce poste</translation>
    </message>
    <message>
        <source>Idle minutes before it locks</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Minutes de repos avant verrouillage</translation>
    </message>
    <message>
        <source>Accounts</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>Add an account…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Ajouter un compte…</translation>
    </message>
    <message>
        <source>Set password…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Mot de passe…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>At least 8 characters</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Au moins 8 caractères</translation>
    </message>
    <message>
        <source>The same again</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Confirmation</translation>
    </message>
    <message>
        <source>Add an account</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Ajouter un compte</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>A new password for {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Nouveau mot de passe pour {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Droits</translation>
    </message>
    <message>
        <source>This station</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Ce poste</translation>
    </message>
    <message>
        <source>Accounts belong to this station. Only the owner adds or removes a supervisor.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Les comptes sont propres à ce poste. Seul le propriétaire ajoute ou retire un superviseur.</translation>
    </message>
    <message>
        <source>There are none yet, so whoever opens this gallery may do anything.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Il n’y en a pas encore&#xa0;: quiconque ouvre cette galerie peut tout faire.</translation>
    </message>
    <message>
        <source>Wherever this account is signed in, the station then locks.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>Tout poste où ce compte est connecté se verrouille alors.</translation>
    </message>
    <message>
        <source>✓ The station&apos;s settings are saved.</source>
        <extracomment>gui/pages/site/accounts.py</extracomment>
        <translation>✓ Les réglages du poste sont enregistrés.</translation>
    </message>
    <message>
        <source>A bundle is one encrypted file that carries this station&apos;s people, erasures, cases and log to another, such as on a USB stick. Send one from each station, and receive it at the others. The order does not matter, and receiving one twice does no harm.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Un lot est un fichier chiffré qui porte les personnes, effacements, dossiers et le journal de ce poste vers un autre, par exemple sur une clé USB. Envoyez-en un de chaque poste et recevez-le aux autres. L’ordre est sans importance, et le recevoir deux fois ne nuit pas.</translation>
    </message>
    <message>
        <source>Each newcomer is searched for. If it is interrupted, receive the same bundle again to finish.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Chaque nouveau venu est recherché. En cas d’interruption, recevez à nouveau le même lot pour finir.</translation>
    </message>
    <message>
        <source>Send…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Envoyer…</translation>
    </message>
    <message>
        <source>Receive…</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recevoir…</translation>
    </message>
    <message>
        <source>Who was received</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Personnes reçues</translation>
    </message>
    <message>
        <source>✓ The bundle is received. People added: {added:,}, updated: {updated:,}, unchanged: {unchanged:,}, erased: {erased:,}, in conflict: {conflict:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ Le lot est reçu. Personnes ajoutées&#xa0;: {added:,}, mises à jour&#xa0;: {updated:,}, inchangées&#xa0;: {unchanged:,}, effacées&#xa0;: {erased:,}, en conflit&#xa0;: {conflict:,}.</translation>
    </message>
    <message>
        <source>Send a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Envoyer un lot</translation>
    </message>
    <message>
        <source>Send</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Bundle&apos;s passphrase</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Phrase secrète du lot</translation>
    </message>
    <message>
        <source>Receive a bundle</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recevoir un lot</translation>
    </message>
    <message>
        <source>Receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Recevoir</translation>
    </message>
    <message>
        <source>Bundles</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Lots</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Envoyer et recevoir</translation>
    </message>
    <message>
        <source>⚠ Cases that wait for a supervisor: {count:,}</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>⚠ Dossiers en attente d’un superviseur&#xa0;: {count:,}</translation>
    </message>
    <message>
        <source>People changed on</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Personnes modifiées</translation>
    </message>
    <message>
        <source>Whoever receives it needs this passphrase. Never put that on the stick.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>Le destinataire aura besoin de cette phrase secrète. Ne la mettez jamais sur la clé.</translation>
    </message>
    <message>
        <source>✓ The bundle is in {file}. People in it: {count:,}.</source>
        <extracomment>gui/pages/site/bundles.py</extracomment>
        <translation>✓ Le lot est dans {file}. Personnes incluses&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Split</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Correct</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Classer</translation>
    </message>
    <message>
        <source>Approve</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Keep both</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Keep the record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Garder la fiche</translation>
    </message>
    <message>
        <source>The two become one person. The ID, name, consent and fields of the record that you keep stand.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Les deux fiches n’en font plus qu’une. L’ID, le nom, le consentement et les champs de celle que vous gardez prévalent.</translation>
    </message>
    <message>
        <source>The record is erased for good, here and at every station that receives a bundle from here.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>La fiche est effacée définitivement, ici et à chaque poste qui reçoit un lot d’ici.</translation>
    </message>
    <message>
        <source>It goes in the log</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Il figurera au journal</translation>
    </message>
    <message>
        <source>✓ The case is decided.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>✓ Le dossier est tranché.</translation>
    </message>
    <message>
        <source>Choose a record first.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Choisissez d’abord une fiche.</translation>
    </message>
    <message>
        <source>The records stay as they are, and this case is not asked again at any station.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Les fiches restent telles quelles, et ce dossier ne sera rouvert à aucun poste.</translation>
    </message>
    <message>
        <source>Record to keep</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Fiche à garder</translation>
    </message>
    <message>
        <source>Record to erase</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Fiche à effacer</translation>
    </message>
    <message>
        <source>Their ID</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Son ID</translation>
    </message>
    <message>
        <source>Their name</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>The eyes that you tick become a new person. Consent and fields stay with the old record.</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Les yeux cochés deviennent une nouvelle personne. Le consentement et les champs restent à l’ancienne fiche.</translation>
    </message>
    <message>
        <source>Two records have one ID, and their eyes do not show one person. Correct one ID.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Deux fiches ont le même ID, et leurs yeux ne sont pas d’une même personne. Corrigez l’un des ID.</translation>
    </message>
    <message>
        <source>An eye is in both records. Merge them if they are one person.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Un œil figure dans les deux fiches. Fusionnez-les s’il s’agit d’une même personne.</translation>
    </message>
    <message>
        <source>Split off the eyes that are somebody else&apos;s.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Détachez les yeux qui sont ceux d’un autre.</translation>
    </message>
    <message>
        <source>Erase this record too if it is the same person, and they have not consented anew.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Effacez aussi cette fiche si c’est la même personne et qu’elle n’a pas consenti de nouveau.</translation>
    </message>
    <message>
        <source>Correct the record to what is true.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Corrigez la fiche pour qu’elle soit exacte.</translation>
    </message>
    <message>
        <source>The person is saved and can be recognised. Approve the exception if it is sound.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>La personne est enregistrée et peut être reconnue. Approuvez l’exception si elle est fondée.</translation>
    </message>
    <message>
        <source>Eye {number}, {side}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Œil {number}, {side}</translation>
    </message>
    <message>
        <source>The log of {station} was altered or replaced since its last bundle. Find out why.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Le journal de {station} a été modifié ou remplacé depuis son dernier lot. Cherchez pourquoi.</translation>
    </message>
    <message>
        <source>An audit found: {finding}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Constat d’un audit&#xa0;: {finding}</translation>
    </message>
    <message>
        <source>{name} was given as: {values}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Valeurs données pour {name}&#xa0;: {values}</translation>
    </message>
    <message>
        <source>{subject} ({eye})</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{subject} ({eye})</translation>
    </message>
    <message>
        <source>= {first} and {second} match if one is mirrored or turned: distance {distance:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} et {second} correspondent si l’un est en miroir ou tourné&#xa0;: distance {distance:.2f}</translation>
    </message>
    <message>
        <source>? {first} and {second}: cannot tell</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>? {first} et {second}&#xa0;: indéterminé</translation>
    </message>
    <message>
        <source>= {first} and {second} match: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>= {first} et {second} correspondent&#xa0;: distance {distance:.2f}, seuil {threshold:.2f}</translation>
    </message>
    <message>
        <source>≠ {first} and {second} differ: distance {distance:.2f}, threshold {threshold:.2f}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>≠ {first} et {second} diffèrent&#xa0;: distance {distance:.2f}, seuil {threshold:.2f}</translation>
    </message>
    <message>
        <source>{eye} is poor: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>{eye} est médiocre&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The {side} eye is missing: {reason}</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>L’œil {side} manque&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Open cases</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Dossiers ouverts</translation>
    </message>
    <message>
        <source>Conflicts between stations, duplicates, exceptions and an audit&apos;s findings wait here for a supervisor.</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Conflits entre postes, doublons, exceptions et constats d’audit attendent ici un superviseur.</translation>
    </message>
    <message>
        <source>Case</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Cases to decide: {count:,}</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Dossiers à trancher&#xa0;: {count:,}</translation>
    </message>
    <message>
        <source>There is nothing to decide</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>Rien à trancher</translation>
    </message>
    <message>
        <source>{action}…</source>
        <extracomment>gui/pages/site/cases/queue.py</extracomment>
        <translation>{action}…</translation>
    </message>
    <message>
        <source>Days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Every day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Tous les jours</translation>
    </message>
    <message>
        <source>From…</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Du…</translation>
    </message>
    <message>
        <source>First day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <extracomment>gui/pages/site/days.py</extracomment>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>A broken log cannot be sent. This adds an entry that says it was altered, and seals it as it is.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Un journal rompu ne peut pas être envoyé. Ceci ajoute une entrée qui signale l’altération, et le scelle en l’état.</translation>
    </message>
    <message>
        <source>Station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Action</translation>
    </message>
    <message>
        <source>A person&apos;s ID</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>ID d’une personne</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Heure</translation>
    </message>
    <message>
        <source>The log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Le journal</translation>
    </message>
    <message>
        <source>Check again</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Put on record…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Consigner…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Checking the chain of hashes…</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Vérification de la chaîne d’empreintes…</translation>
    </message>
    <message>
        <source>✕ The log has been tampered with. Breaks in its chain: {count:,}, the first at entry {place:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✕ Le journal a été altéré. Ruptures de la chaîne&#xa0;: {count:,}, la première à l’entrée {place:,}.</translation>
    </message>
    <message>
        <source>Put the break on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Consigner la rupture</translation>
    </message>
    <message>
        <source>Put on record</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>No entry matches these filters.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Aucune entrée ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Entry {place:,}: {detail}</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Entrée {place:,}&#xa0;: {detail}</translation>
    </message>
    <message>
        <source>✓ The chain is unbroken, up to the seal {seal}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ La chaîne est intacte jusqu’au sceau {seal}.</translation>
    </message>
    <message>
        <source>Every station</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Tout poste</translation>
    </message>
    <message>
        <source>Every operator</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Tout opérateur</translation>
    </message>
    <message>
        <source>Every action</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Toute action</translation>
    </message>
    <message>
        <source>✓ Entries written to {file}: {count:,}.</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>✓ Entrées écrites dans {file}&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Save the log</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Enregistrer le journal</translation>
    </message>
    <message>
        <source>Not named</source>
        <extracomment>gui/pages/site/log.py</extracomment>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Day&apos;s report</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Rapport du jour</translation>
    </message>
    <message>
        <source>Cases to decide</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Dossiers à trancher</translation>
    </message>
    <message>
        <source>The list</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>La liste</translation>
    </message>
    <message>
        <source>Log</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Consent text</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Texte de consentement</translation>
    </message>
    <message>
        <source>Retention</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Conservation</translation>
    </message>
    <message>
        <source>Station and accounts</source>
        <extracomment>gui/pages/site/page.py</extracomment>
        <translation>Poste et comptes</translation>
    </message>
    <message>
        <source>By operator</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Par opérateur</translation>
    </message>
    <message>
        <source>By station</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Par poste</translation>
    </message>
    <message>
        <source>By day</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>Time is in minutes and seconds. A rate is the share of turns that had a retake, exception or failure.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>La durée est en minutes et secondes. Un taux est la part des passages avec reprise, exception ou échec.</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Median time</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Durée médiane</translation>
    </message>
    <message>
        <source>The day&apos;s figures</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Les chiffres du jour</translation>
    </message>
    <message>
        <source>✓ The report is in {file}.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>✓ Le rapport est dans {file}.</translation>
    </message>
    <message>
        <source>▲ {rate} are unusually common for {name} ({by}): {own:.1%}, against {others:.1%} for the others.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>▲ {rate}&#xa0;: taux anormalement élevé pour {name} ({by}), {own:.1%} contre {others:.1%} pour les autres.</translation>
    </message>
    <message>
        <source>No rate is unusual.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Aucun taux n’est inhabituel.</translation>
    </message>
    <message>
        <source>Nobody was enrolled on these days.</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Personne n’a été enrôlé ces jours-là.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <extracomment>gui/pages/site/report.py</extracomment>
        <translation>Annulés</translation>
    </message>
    <message>
        <source>By the header</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>D’après l’en-tête</translation>
    </message>
    <message>
        <source>Search the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Chercher dans la liste</translation>
    </message>
    <message>
        <source>Search IDs, names and fields</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Chercher un ID, un nom ou un champ</translation>
    </message>
    <message>
        <source>Only those still to come</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Seulement les attendus</translation>
    </message>
    <message>
        <source>What became of the import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Résultat de l’import</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Empty the list…</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Vider la liste…</translation>
    </message>
    <message>
        <source>Added: {added:,}. Updated: {updated:,}. Unchanged: {unchanged:,}. Left out: {refused:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Ajoutés&#xa0;: {added:,}. Mis à jour&#xa0;: {updated:,}. Inchangés&#xa0;: {unchanged:,}. Écartés&#xa0;: {refused:,}.</translation>
    </message>
    <message>
        <source>Take everyone off the list? Those who are enrolled stay enrolled.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Retirer tout le monde de la liste&#xa0;? Les personnes enrôlées le restent.</translation>
    </message>
    <message>
        <source>Import a list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importer une liste</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Take everyone else off the list</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Retirer tous les autres de la liste</translation>
    </message>
    <message>
        <source>Also overwrite the names and fields of enrolled people</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Remplacer aussi les noms et champs des enrôlés</translation>
    </message>
    <message>
        <source>Every other column is kept with the person, so take out any that you do not need.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Toute autre colonne est conservée avec la personne&#xa0;: retirez celles qui sont inutiles.</translation>
    </message>
    <message>
        <source>There is none</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>There is no list yet.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Il n’y a pas encore de liste.</translation>
    </message>
    <message>
        <source>Taken off the list: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Retirés de la liste&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Further lines of these kinds: {count:,}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Autres lignes de ce genre&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>The column of IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La colonne des ID</translation>
    </message>
    <message>
        <source>The column of names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La colonne des noms</translation>
    </message>
    <message>
        <source>IDs</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Names</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”, is left out: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>La ligne {line}, «&#xa0;{subject}&#xa0;», est écartée&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Line {line}, “{subject}”: {reason}.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Ligne {line}, «&#xa0;{subject}&#xa0;»&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Choose the columns above.</source>
        <extracomment>gui/pages/site/roster.py</extracomment>
        <translation>Choisissez les colonnes ci-dessus.</translation>
    </message>
    <message>
        <source>The Enrol tab shows this text, and each consent is stored with its version. Give every station the same text. With an empty one, none is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>L’onglet Enrôler affiche ce texte, et chaque consentement est conservé avec sa version. Donnez le même texte à tous les postes. S’il est vide, aucun n’est en vigueur.</translation>
    </message>
    <message>
        <source>The period runs from a person&apos;s enrolment, or from their latest consent. Nothing is erased by itself.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>La durée court depuis l’enrôlement ou le dernier consentement. Rien n’est effacé automatiquement.</translation>
    </message>
    <message>
        <source>Erase the chosen person for good? Their images, fields and recorded frames go too.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Effacer définitivement la personne choisie&#xa0;? Ses images, champs et images filmées disparaissent aussi.</translation>
    </message>
    <message>
        <source>Say what is stored, why, for how long, and how a person has it erased.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Dites ce qui est conservé, pourquoi, combien de temps, et comment le faire effacer.</translation>
    </message>
    <message>
        <source>Put this text in force</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Mettre ce texte en vigueur</translation>
    </message>
    <message>
        <source>Every version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Toutes les versions</translation>
    </message>
    <message>
        <source>Version {version} is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>La version {version} est en vigueur.</translation>
    </message>
    <message>
        <source>Days to keep people</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Jours de conservation</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Set the period</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Fixer la durée</translation>
    </message>
    <message>
        <source>Due for erasure</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>À effacer</translation>
    </message>
    <message>
        <source>Erase this person…</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Effacer cette personne…</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Version</translation>
    </message>
    <message>
        <source>First set</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Créée le</translation>
    </message>
    <message>
        <source>People who agreed</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Personnes d’accord</translation>
    </message>
    <message>
        <source>No consent text is in force.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Aucun texte de consentement n’est en vigueur.</translation>
    </message>
    <message>
        <source>Kept since</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Conservé depuis</translation>
    </message>
    <message>
        <source>Due on</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Due for erasure: {count:,}</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>À effacer&#xa0;: {count:,}</translation>
    </message>
    <message>
        <source>There is no retention period.</source>
        <extracomment>gui/pages/site/terms.py</extracomment>
        <translation>Aucune durée de conservation n’est fixée.</translation>
    </message>
    <message>
        <source>Irises stored</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Iris conservés</translation>
    </message>
    <message>
        <source>Enrolled on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Date d’enrôlement</translation>
    </message>
    <message>
        <source>Printed at</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Lieu d’impression</translation>
    </message>
    <message>
        <source>Date of consent</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Date du consentement</translation>
    </message>
    <message>
        <source>Version of the consent text</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Version du texte de consentement</translation>
    </message>
    <message>
        <source>Due for erasure on</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Effacement prévu le</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Enregistrer le reçu</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>Receipt for an iris enrolment</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Reçu d’enrôlement de l’iris</translation>
    </message>
    <message>
        <source>To have your record erased, show this receipt to those who enrolled you.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Pour faire effacer votre fiche, présentez ce reçu à ceux qui ont fait votre enrôlement.</translation>
    </message>
    <message>
        <source>What you agreed to</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Ce que vous avez accepté</translation>
    </message>
    <message>
        <source>The receipt is saved as {path}.</source>
        <extracomment>gui/receipts.py</extracomment>
        <translation>Le reçu est enregistré sous {path}.</translation>
    </message>
    <message>
        <source>Where the site has a list, scan the person&apos;s barcode or type part of their name, and choose them.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Si le site a une liste, scannez le code-barres de la personne ou tapez une partie de son nom, puis choisissez-la.</translation>
    </message>
    <message>
        <source>Find a person by ID or name to see their eyes, correct their details or enrol them again.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cherchez une personne par ID ou par nom pour voir ses yeux, corriger ses données ou la réenrôler.</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. A backup is encrypted, and an export is not.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Cliquez sur un en-tête pour trier. Une sauvegarde est chiffrée, un export ne l’est pas.</translation>
    </message>
    <message>
        <source>The day&apos;s report counts enrolments, times and trouble, and marks rates that chance does not explain.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Le rapport du jour compte les enrôlements, les durées et les incidents, et signale les taux que le hasard n’explique pas.</translation>
    </message>
    <message>
        <source>Conflicts, duplicates and exceptions wait under Cases to decide, until a supervisor gives a reason.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Conflits, doublons et exceptions attendent dans Dossiers à trancher qu’un superviseur motive sa décision.</translation>
    </message>
    <message>
        <source>Send and receive carry people between stations in an encrypted file.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Envoyer et recevoir transporte des personnes entre postes dans un fichier chiffré.</translation>
    </message>
    <message>
        <source>Once there are accounts, the station starts at a sign-in and locks when nobody uses it.</source>
        <extracomment>gui/shell/help.py</extracomment>
        <translation>Dès qu’il y a des comptes, le poste démarre sur une connexion et se verrouille quand nul ne s’en sert.</translation>
    </message>
    <message>
        <source>{operator} may not {right}. Sign in to allow it this once; the log will name you.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>{operator} ne peut pas {right}. Connectez-vous pour l’autoriser cette fois&#xa0;; le journal vous nommera.</translation>
    </message>
    <message>
        <source>Your account&apos;s name</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Nom de votre compte</translation>
    </message>
    <message>
        <source>I am the owner, and have the gallery&apos;s passphrase</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Je suis propriétaire et j’ai la phrase secrète</translation>
    </message>
    <message>
        <source>Sign in</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>This needs the owner</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Il faut le propriétaire</translation>
    </message>
    <message>
        <source>This needs a supervisor</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Il faut un superviseur</translation>
    </message>
    <message>
        <source>Allow</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Anyone with an account can sign in, and take over.</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Toute personne ayant un compte peut se connecter et prendre le relais.</translation>
    </message>
    <message>
        <source>This station is locked</source>
        <extracomment>gui/shell/sign_in.py</extracomment>
        <translation>Ce poste est verrouillé</translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Who is at the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Qui est au guichet</translation>
    </message>
    <message>
        <source>The log names this person for searches, recordings, renaming and erasing.</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Le journal nomme cette personne pour les recherches, enregistrements, renommages et effacements.</translation>
    </message>
    <message>
        <source>Lock</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>{name}, {role}</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>{name}, {role}</translation>
    </message>
    <message>
        <source>Erasing {subject}…</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Effacement de {subject}…</translation>
    </message>
    <message>
        <source>At the desk</source>
        <extracomment>gui/shell/status_bar.py</extracomment>
        <translation>Au guichet</translation>
    </message>
    <message>
        <source>Repeat the passphrase</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Répétez la phrase secrète</translation>
    </message>
    <message>
        <source>Remember it in the system keyring</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>La garder dans le trousseau du système</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>re-encoding was stopped; it resumes at the next start</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>le réencodage a été arrêté&#xa0;; il reprendra au prochain démarrage</translation>
    </message>
    <message>
        <source>Create</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Unlock</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Create your gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Créez votre galerie</translation>
    </message>
    <message>
        <source>Unlock the gallery</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Déverrouiller la galerie</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>Les deux phrases secrètes diffèrent.</translation>
    </message>
    <message>
        <source>{task}: {share:.0%}. If you quit, it resumes next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>{task}&#xa0;: {share:.0%}. Si vous quittez, cela reprendra la prochaine fois.</translation>
    </message>
    <message>
        <source>The gallery is open, but {fault}. You will be asked for it next time.</source>
        <extracomment>gui/shell/unlock.py</extracomment>
        <translation>La galerie est ouverte, mais {fault}. Elle vous sera demandée la prochaine fois.</translation>
    </message>
    <message>
        <source>Site</source>
        <extracomment>gui/shell/window.py</extracomment>
        <translation>Site</translation>
    </message>
    <message>
        <source>Still to come: {to_come:,} of {listed:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Encore attendus&#xa0;: {to_come:,} sur {listed:,}.</translation>
    </message>
    <message>
        <source>Came without an eye to enrol: {count:,}.</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Venus sans œil à enrôler&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Status</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>État</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Champs</translation>
    </message>
    <message>
        <source>No eyes</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Sans yeux</translation>
    </message>
    <message>
        <source>To come</source>
        <extracomment>gui/widgets/roster_table.py</extracomment>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>What you typed the second time differs from the first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>La seconde saisie diffère de la première.</translation>
    </message>
    <message>
        <source>Choose a file or folder first.</source>
        <extracomment>gui/widgets/task_dialog.py</extracomment>
        <translation>Choisissez d’abord un fichier ou un dossier.</translation>
    </message>
    <message>
        <source>Retakes</source>
        <extracomment>Rate.RETAKES</extracomment>
        <translation>Reprises</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <extracomment>Rate.EXCEPTIONS</extracomment>
        <translation>Exceptions</translation>
    </message>
    <message>
        <source>Failures</source>
        <extracomment>Rate.FAILURES</extracomment>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>do this without the gallery&apos;s passphrase</source>
        <extracomment>Right.OWN</extracomment>
        <translation>faire cela sans la phrase secrète de la galerie</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask a supervisor</source>
        <extracomment>Denial.ASK_SUPERVISOR</extracomment>
        <translation>{name} a le rôle {role} et ne peut pas {right}&#xa0;; demandez à un superviseur</translation>
    </message>
    <message>
        <source>{name} is signed in as {role}, and may not {right}; ask the owner</source>
        <extracomment>Denial.ASK_OWNER</extracomment>
        <translation>{name} a le rôle {role} et ne peut pas {right}&#xa0;; demandez au propriétaire</translation>
    </message>
    <message>
        <source>the account {name} was removed, or has a new password; sign in again</source>
        <extracomment>Denial.SIGN_IN_AGAIN</extracomment>
        <translation>le compte {name} a été supprimé ou a un nouveau mot de passe&#xa0;; reconnectez-vous</translation>
    </message>
    <message>
        <source>{name} already has an account</source>
        <extracomment>Denial.ACCOUNT_TAKEN</extracomment>
        <translation>{name} a déjà un compte</translation>
    </message>
    <message>
        <source>left out</source>
        <extracomment>RowOutcome.REFUSED</extracomment>
        <translation>écarté</translation>
    </message>
    <message>
        <source>they are enrolled as {name}, so their record is left as it is</source>
        <extracomment>Difference.NAME</extracomment>
        <translation>la personne est enrôlée sous le nom {name}, sa fiche reste donc telle quelle</translation>
    </message>
    <message>
        <source>they are enrolled with another {fields}, which is kept</source>
        <extracomment>Difference.FIELDS</extracomment>
        <translation>la personne est enrôlée avec une autre valeur de {fields}, qui est conservée</translation>
    </message>
    <message>
        <source>Both eyes of {subject} are missing today, so the earlier ones are kept.</source>
        <extracomment>Notice.NO_EYES_TODAY</extracomment>
        <translation>Les deux yeux de {subject} manquent aujourd’hui&#xa0;; les anciens sont conservés.</translation>
    </message>
    <message>
        <source>The check for fakes was overridden, so a supervisor must see the person before they are saved.</source>
        <extracomment>Notice.NEEDS_SUPERVISOR</extracomment>
        <translation>Le contrôle des leurres a été outrepassé&#xa0;: un superviseur doit voir la personne avant l’enregistrement.</translation>
    </message>
    <message>
        <source>Not shown, because this account may not export.</source>
        <extracomment>Withheld.NOT_ALLOWED</extracomment>
        <translation>Non affiché, car ce compte ne permet pas d’exporter.</translation>
    </message>
    <message>
        <source>wrong name or password</source>
        <extracomment>SignInFault.WRONG_PASSWORD</extracomment>
        <translation>nom ou mot de passe erroné</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <extracomment>SignInFault.WRONG_PASSPHRASE</extracomment>
        <translation>phrase secrète erronée</translation>
    </message>
    <message>
        <source>too many wrong guesses; try again in {seconds} s</source>
        <extracomment>SignInFault.TOO_MANY_GUESSES</extracomment>
        <translation>trop d’essais erronés&#xa0;; réessayez dans {seconds} s</translation>
    </message>
    <message>
        <source>Which record</source>
        <extracomment>gui/pages/site/cases/decisions.py</extracomment>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>No image has a side (an &apos;eye&apos; column, or left and right folders), so the two are not told apart.</source>
        <extracomment>Caveat.NO_SIDES</extracomment>
        <translation>Aucune image n’a de côté (colonne «&#xa0;eye&#xa0;», ou dossiers left et right)&#xa0;: les deux yeux ne sont pas distingués.</translation>
    </message>
    <message>
        <source>Subjects were read as {subject!r} and the like; if that is wrong, give --layout.</source>
        <extracomment>Caveat.NESTED</extracomment>
        <translation>Les sujets ont été lus comme {subject!r}, etc.&#xa0;; si c’est faux, indiquez --layout.</translation>
    </message>
    <message>
        <source>Only one subject was found, {subject!r}.</source>
        <extracomment>Caveat.ONE_SUBJECT</extracomment>
        <translation>Un seul sujet a été trouvé, {subject!r}.</translation>
    </message>
    <message>
        <source>Images with no side, such as {image}, were not compared with their subject&apos;s left or right eye: {count:,}.</source>
        <extracomment>Caveat.SOME_WITHOUT_SIDE</extracomment>
        <translation>Images sans côté, comme {image}, non comparées à l’œil gauche ou droit de leur sujet&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Images with no template, whose pairs count but are not plotted: {count:,}.</source>
        <extracomment>Caveat.NO_TEMPLATE</extracomment>
        <translation>Images sans gabarit, dont les paires comptent mais ne sont pas tracées&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Sessions carry no dates, so this compares visits and is no multi-year study.</source>
        <extracomment>Caveat.UNDATED</extracomment>
        <translation>Les sessions ne sont pas datées&#xa0;: ceci compare des visites et n’est pas une étude pluriannuelle.</translation>
    </message>
    <message>
        <source>The longest lapse is {days:.0f} days, so this is no multi-year study.</source>
        <extracomment>Caveat.SHORT_STUDY</extracomment>
        <translation>Le plus long délai est de {days:.0f} jours&#xa0;: ce n’est pas une étude pluriannuelle.</translation>
    </message>
    <message>
        <source>Most short-lapse pairs are from one sitting, which by itself tends to make them more alike.</source>
        <extracomment>Caveat.ONE_SITTING</extracomment>
        <translation>La plupart des paires à délai court viennent d’une même séance, ce qui suffit à les rapprocher.</translation>
    </message>
    <message>
        <source>A gallery records only the attempts that matched. Its history has no impostors and no misses, so it understates any drift.</source>
        <extracomment>Caveat.FROM_HISTORY</extracomment>
        <translation>Une galerie ne note que les essais réussis. Son historique, sans imposteurs ni manqués, sous-estime donc la dérive.</translation>
    </message>
    <message>
        <source>Images left out for want of a date or a session: {count:,}.</source>
        <extracomment>Caveat.WITHOUT_DATE</extracomment>
        <translation>Images écartées faute de date ou de session&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>{count:,} images have no subject, so their labels were not checked.</source>
        <extracomment>Caveat.UNLABELLED</extracomment>
        <translation>Images sans sujet, dont les étiquettes n’ont pas été contrôlées&#xa0;: {count:,}.</translation>
    </message>
    <message>
        <source>Images that share marks fixed to the camera, such as {image}: at least {count:,}. Clean its window. Pairs that agree only by those marks count as not matching.</source>
        <extracomment>Caveat.MARKED</extracomment>
        <translation>Images portant les mêmes taches de la caméra, comme {image}&#xa0;: au moins {count:,}. Nettoyez sa vitre. Les paires qui ne concordent que par ces taches comptent comme non correspondantes.</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show. {why}</source>
        <extracomment>Caveat.SWAPPED</extracomment>
        <translation>Gauche et droite semblent inversées pour {count:,} des {subjects:,} sujets dont on voit les coins de l’œil. {why}</translation>
    </message>
    <message>
        <source>Left and right look swapped for {count:,} of the {subjects:,} subjects whose eye corners show on camera {camera}. {why}</source>
        <extracomment>Caveat.SWAPPED_ON_CAMERA</extracomment>
        <translation>Gauche et droite semblent inversées pour {count:,} des {subjects:,} sujets dont on voit les coins de l’œil sur la caméra {camera}. {why}</translation>
    </message>
    <message>
        <source>Either the camera mirrors its picture, or the sides were named as the operator sees them.</source>
        <extracomment>Caveat.WHY_SWAPPED</extracomment>
        <translation>Soit la caméra inverse son image, soit les côtés ont été nommés du point de vue de l’opérateur.</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <extracomment>FileFault.NAMED</extracomment>
        <translation>{path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>the disk is full or failing; free some space, or check the disk, and try again</source>
        <extracomment>FileFault.NO_ROOM</extracomment>
        <translation>le disque est plein ou défaillant&#xa0;; libérez de la place ou vérifiez-le, puis réessayez</translation>
    </message>
    <message>
        <source>the passphrase is not changed, since {cause}</source>
        <extracomment>FileFault.NOT_REKEYED</extracomment>
        <translation>la phrase secrète n’est pas changée, car {cause}</translation>
    </message>
    <message>
        <source>another program is keeping it locked; try again when that is done</source>
        <extracomment>FileFault.LOCKED</extracomment>
        <translation>un autre programme verrouille ce fichier&#xa0;; réessayez quand il aura fini</translation>
    </message>
    <message>
        <source>it has been closed</source>
        <extracomment>FileFault.CLOSED</extracomment>
        <translation>le fichier a été fermé</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or not yours to use</source>
        <extracomment>FileFault.READ_ONLY</extracomment>
        <translation>le fichier ou son dossier est en lecture seule, ou ne vous est pas accessible</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <extracomment>FileFault.DAMAGED</extracomment>
        <translation>le fichier est endommagé</translation>
    </message>
    <message>
        <source>the file already exists</source>
        <extracomment>FileFault.EXISTS</extracomment>
        <translation>le fichier existe déjà</translation>
    </message>
    <message>
        <source>not an irisdesk {kind}</source>
        <extracomment>FileFault.FOREIGN</extracomment>
        <translation>ce n’est pas un fichier irisdesk de type {kind}</translation>
    </message>
    <message>
        <source>no such {kind}</source>
        <extracomment>FileFault.ABSENT</extracomment>
        <translation>{kind} introuvable</translation>
    </message>
    <message>
        <source>wrong passphrase, or the start of the file is damaged</source>
        <extracomment>FileFault.WRONG_PASSPHRASE</extracomment>
        <translation>phrase secrète erronée, ou début du fichier endommagé</translation>
    </message>
    <message>
        <source>the bundle is damaged or was altered; send it again</source>
        <extracomment>FileFault.BUNDLE_DAMAGED</extracomment>
        <translation>le lot est endommagé ou a été altéré&#xa0;; renvoyez-le</translation>
    </message>
    <message>
        <source>nobody is enrolled as {subject!r}</source>
        <extracomment>FileFault.NOT_ENROLLED</extracomment>
        <translation>personne n’est enrôlé sous {subject!r}</translation>
    </message>
    <message>
        <source>not recorded: {cause}</source>
        <extracomment>FileFault.NOT_RECORDED</extracomment>
        <translation>perdues&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Recording stopped, since frames were {cause}</source>
        <extracomment>FileFault.RECORDING_STOPPED</extracomment>
        <translation>L’enregistrement s’est arrêté, car des images ont été {cause}</translation>
    </message>
    <message>
        <source>the {what} is empty</source>
        <extracomment>TypingFault.EMPTY</extracomment>
        <translation>le champ «&#xa0;{what}&#xa0;» est vide</translation>
    </message>
    <message>
        <source>the {what} is longer than {most} characters</source>
        <extracomment>TypingFault.TOO_LONG</extracomment>
        <translation>le champ «&#xa0;{what}&#xa0;» dépasse {most} caractères</translation>
    </message>
    <message>
        <source>a new {what} needs at least {fewest} characters besides spaces</source>
        <extracomment>TypingFault.TOO_SHORT</extracomment>
        <translation>le champ «&#xa0;{what}&#xa0;» exige au moins {fewest} caractères hors espaces</translation>
    </message>
    <message>
        <source>the passphrase must not be empty, or contain anything but text</source>
        <extracomment>TypingFault.NO_PASSPHRASE</extracomment>
        <translation>la phrase secrète ne doit ni être vide ni contenir autre chose que du texte</translation>
    </message>
    <message>
        <source>The passphrase cannot be recovered. Without it, nobody can open the file.</source>
        <extracomment>TypingFault.CANNOT_BE_RECOVERED</extracomment>
        <translation>La phrase secrète ne peut pas être récupérée. Sans elle, personne ne peut ouvrir le fichier.</translation>
    </message>
    <message>
        <source>no system keyring could store the passphrase</source>
        <extracomment>TypingFault.NO_KEYRING</extracomment>
        <translation>aucun trousseau du système n’a pu garder la phrase secrète</translation>
    </message>
    <message>
        <source>gallery</source>
        <extracomment>Noun.GALLERY</extracomment>
        <translation>galerie</translation>
    </message>
    <message>
        <source>bundle</source>
        <extracomment>Noun.BUNDLE</extracomment>
        <translation>lot</translation>
    </message>
    <message>
        <source>recording</source>
        <extracomment>Noun.RECORDING</extracomment>
        <translation>enregistrement</translation>
    </message>
    <message>
        <source>passphrase</source>
        <extracomment>Noun.PASSPHRASE</extracomment>
        <translation>phrase secrète</translation>
    </message>
    <message>
        <source>password</source>
        <extracomment>Noun.PASSWORD</extracomment>
        <translation>mot de passe</translation>
    </message>
    <message>
        <source>reason</source>
        <extracomment>Noun.REASON</extracomment>
        <translation>motif</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>Noun.NAME</extracomment>
        <translation>nom</translation>
    </message>
    <message>
        <source>subject ID</source>
        <extracomment>Noun.SUBJECT</extracomment>
        <translation>ID du sujet</translation>
    </message>
    <message>
        <source>operator&apos;s name</source>
        <extracomment>Noun.OPERATOR</extracomment>
        <translation>nom de l’opérateur</translation>
    </message>
    <message>
        <source>account&apos;s name</source>
        <extracomment>Noun.ACCOUNT</extracomment>
        <translation>nom du compte</translation>
    </message>
    <message>
        <source>field&apos;s name</source>
        <extracomment>Noun.FIELD</extracomment>
        <translation>nom du champ</translation>
    </message>
    <message>
        <source>Exporting</source>
        <extracomment>exchange/exporting.py</extracomment>
        <translation>Export</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <extracomment>gallery/history.py</extracomment>
        <translation>Lecture du journal</translation>
    </message>
    <message>
        <source>Receiving</source>
        <extracomment>gallery/maintenance/receiving.py</extracomment>
        <translation>Réception</translation>
    </message>
    <message>
        <source>Upgrading the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>Mise à niveau de la galerie</translation>
    </message>
    <message>
        <source>Re-encoding the gallery</source>
        <extracomment>gallery/maintenance/reencoding.py</extracomment>
        <translation>Réencodage de la galerie</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <extracomment>gallery/maintenance/sending.py</extracomment>
        <translation>Écriture du lot</translation>
    </message>
    <message>
        <source>Loading the gallery</source>
        <extracomment>gallery/templates.py</extracomment>
        <translation>Chargement de la galerie</translation>
    </message>
    <message>
        <source>✓ Erased {subject} (templates: {templates}; images: {images}; recorded frames: {recorded_frames}).</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>✓ Fiche {subject} effacée (gabarits&#xa0;: {templates}&#xa0;; images&#xa0;: {images}&#xa0;; images filmées&#xa0;: {recorded_frames}).</translation>
    </message>
    <message>
        <source>Recordings were searched by ID only.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>Les enregistrements n’ont été fouillés que par ID.</translation>
    </message>
    <message>
        <source>The same eyes are also enrolled as: {people}.</source>
        <extracomment>gui/bridge.py</extracomment>
        <translation>Les mêmes yeux sont aussi enrôlés sous&#xa0;: {people}.</translation>
    </message>
    <message>
        <source>Enrolling simulated people</source>
        <extracomment>station/demo.py</extracomment>
        <translation>Enrôlement des personnes simulées</translation>
    </message>
    <message>
        <source>live</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>direct</translation>
    </message>
    <message>
        <source>simulated</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>simulation</translation>
    </message>
    <message>
        <source>replay</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>relecture</translation>
    </message>
    <message>
        <source>stills</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>photos</translation>
    </message>
    <message>
        <source>file</source>
        <extracomment>gui/naming.py</extracomment>
        <translation>fichier</translation>
    </message>
    <message>
        <source>account</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>compte</translation>
    </message>
    <message>
        <source>approved by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>approuvé par</translation>
    </message>
    <message>
        <source>case</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>dossier</translation>
    </message>
    <message>
        <source>check</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>contrôle</translation>
    </message>
    <message>
        <source>in conflict</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>en conflit</translation>
    </message>
    <message>
        <source>consent</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>consentement</translation>
    </message>
    <message>
        <source>decision</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>décision</translation>
    </message>
    <message>
        <source>distance</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>distance</translation>
    </message>
    <message>
        <source>eye</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>œil</translation>
    </message>
    <message>
        <source>eyes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>yeux</translation>
    </message>
    <message>
        <source>fields</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>champs</translation>
    </message>
    <message>
        <source>images</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>images</translation>
    </message>
    <message>
        <source>kind</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>type</translation>
    </message>
    <message>
        <source>new person</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>nouvelle personne</translation>
    </message>
    <message>
        <source>source</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>source</translation>
    </message>
    <message>
        <source>outcome</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>résultat</translation>
    </message>
    <message>
        <source>people</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>personnes</translation>
    </message>
    <message>
        <source>recorded frames</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>images filmées</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>retirés</translation>
    </message>
    <message>
        <source>retakes</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>reprises</translation>
    </message>
    <message>
        <source>role</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>rôle</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>secondes</translation>
    </message>
    <message>
        <source>sent by</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>envoyé par</translation>
    </message>
    <message>
        <source>setting</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>réglage</translation>
    </message>
    <message>
        <source>templates</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>gabarits</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>avant</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>gui/pages/site/log_words.py</extracomment>
        <translation>non</translation>
    </message>
    <message>
        <source>Such as a form&apos;s number</source>
        <extracomment>gui/pages/enrol/details_form.py</extracomment>
        <translation>P. ex. n° de formulaire</translation>
    </message>
    <message>
        <source>the same eyes were erased under another ID</source>
        <extracomment>CaseKind.ERASED_EYES</extracomment>
        <translation>les mêmes yeux ont été effacés sous un autre ID</translation>
    </message>
    <message>
        <source>a supervisor asked to look at this record</source>
        <extracomment>CaseKind.ASKED</extracomment>
        <translation>un superviseur a demandé l’examen de cette fiche</translation>
    </message>
    <message>
        <source>Erase this record too if the person withdrew. Keep it if only a duplicate went.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Effacez aussi cette fiche si la personne a retiré son consentement. Gardez-la si seul un doublon a été effacé.</translation>
    </message>
    <message>
        <source>A supervisor opened this case, to split or correct the record.</source>
        <extracomment>gui/pages/site/cases/evidence.py</extracomment>
        <translation>Un superviseur a ouvert ce dossier pour scinder ou corriger la fiche.</translation>
    </message>
    <message>
        <source>Recording began</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Début de l’enregistrement</translation>
    </message>
    <message>
        <source>Camera settings and limits noted</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Réglages de la caméra et limites notés</translation>
    </message>
    <message>
        <source>Operator: {action}</source>
        <extracomment>gui/pages/review/words.py</extracomment>
        <translation>Opérateur&#xa0;: {action}</translation>
    </message>
    <message>
        <source>Neither enrolling nor recognising</source>
        <extracomment>Milestone.IDLE</extracomment>
        <translation>Ni enrôlement ni reconnaissance en cours</translation>
    </message>
    <message>
        <source>The enrolment was saved</source>
        <extracomment>Milestone.SAVED</extracomment>
        <translation>L’enrôlement a été sauvegardé</translation>
    </message>
    <message>
        <source>An eye was captured</source>
        <extracomment>Milestone.CAPTURED</extracomment>
        <translation>Un œil a été capturé</translation>
    </message>
    <message>
        <source>The enrolment form is open</source>
        <extracomment>Step.DETAILS</extracomment>
        <translation>Le formulaire d’enrôlement est ouvert</translation>
    </message>
    <message>
        <source>Capturing to enrol</source>
        <extracomment>Step.CAPTURE</extracomment>
        <translation>Capture pour l’enrôlement</translation>
    </message>
    <message>
        <source>The capture ran out of time</source>
        <extracomment>Step.TIMED_OUT</extracomment>
        <translation>Le délai de capture est écoulé</translation>
    </message>
    <message>
        <source>The operator reviews the capture</source>
        <extracomment>Step.REVIEW</extracomment>
        <translation>L’opérateur examine la capture</translation>
    </message>
    <message>
        <source>The capture conflicts with a record</source>
        <extracomment>Step.CONFLICT</extracomment>
        <translation>La capture est en conflit avec une fiche</translation>
    </message>
    <message>
        <source>Capturing again to confirm</source>
        <extracomment>Step.CONFIRM</extracomment>
        <translation>Nouvelle capture pour confirmer</translation>
    </message>
    <message>
        <source>The enrolment was not confirmed</source>
        <extracomment>Step.NOT_CONFIRMED</extracomment>
        <translation>L’enrôlement n’a pas été confirmé</translation>
    </message>
    <message>
        <source>No eye in view</source>
        <extracomment>Outcome.NOBODY</extracomment>
        <translation>Aucun œil en vue</translation>
    </message>
    <message>
        <source>Looking for a match</source>
        <extracomment>Outcome.LOOKING</extracomment>
        <translation>Recherche d’une correspondance</translation>
    </message>
    <message>
        <source>Matched, still being checked</source>
        <extracomment>Outcome.PENDING</extracomment>
        <translation>Correspondance en cours de vérification</translation>
    </message>
    <message>
        <source>Recognised</source>
        <extracomment>Outcome.RECOGNISED</extracomment>
        <translation>Personne reconnue</translation>
    </message>
    <message>
        <source>Matched more than one person</source>
        <extracomment>Outcome.AMBIGUOUS</extracomment>
        <translation>Correspond à plusieurs personnes</translation>
    </message>
    <message>
        <source>Matched a record that is held for review</source>
        <extracomment>Outcome.HELD</extracomment>
        <translation>Correspond à une fiche suspendue pour examen</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <extracomment>Outcome.STRANGER</extracomment>
        <translation>Personne non reconnue</translation>
    </message>
    <message>
        <source>Could not tell who it was</source>
        <extracomment>Outcome.CANNOT_TELL</extracomment>
        <translation>Impossible de dire qui c’était</translation>
    </message>
    <message>
        <source>Refused as a fake</source>
        <extracomment>Outcome.SUSPECT</extracomment>
        <translation>Refusé comme leurre</translation>
    </message>
    <message>
        <source>Nobody has the claimed ID</source>
        <extracomment>Outcome.UNKNOWN_ID</extracomment>
        <translation>Personne n’a l’identifiant déclaré</translation>
    </message>
</context>
</TS>
