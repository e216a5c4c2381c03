install = Installer l’application
install-update-ready = Une nouvelle version est prête. Votre partie sera conservée.
install-update = Mettre à jour
install-update-app = Mettre à jour l’application
install-risk = Ce navigateur peut effacer vos parties et vos progrès.
install-keep = Les protéger
install-keep-title = Protéger vos parties
