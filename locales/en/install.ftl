install = Install the app
install-update-ready = A new version is ready. Your game will be kept.
install-update = Update
install-update-app = Update the app
