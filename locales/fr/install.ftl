install = Installer l’application
install-update-ready = Une nouvelle version est prête. Votre partie sera conservée.
install-update = Mettre à jour
install-update-app = Mettre à jour l’application
