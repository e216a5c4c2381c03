# Installing, and saving files.

install-step-share = Tap the browser’s Share button. It may be under “…”.
install-step-add = Choose “Add to Home Screen”, then “Add”.
install-step-open = Open Oware from its new icon. It then works offline.
install-own-storage = The installed app starts with no saved games. To bring yours along, make a backup from Games, then restore it in the app.

keep-copied = This browser cannot download files, so the text was copied instead. Paste it into a note to keep it.
keep-no-download = This browser cannot download files. Open the game in Chrome, Safari or Firefox, and bring your games along with a backup.
keep-understood = OK
