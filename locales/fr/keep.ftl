# Installing, and saving files.

install-step-share = Touchez le bouton Partager du navigateur. Il peut se trouver sous « … ».
install-step-add = Choisissez « Sur l’écran d’accueil », puis « Ajouter ».
install-step-open = Ouvrez Awalé depuis sa nouvelle icône. Le jeu fonctionne alors hors ligne.
install-own-storage = L’application installée démarre sans vos parties. Pour les retrouver, faites une sauvegarde depuis Parties, puis restaurez-la dans l’application.

keep-copied = Ce navigateur ne peut pas télécharger de fichier : le texte a donc été copié. Collez-le dans une note pour le garder.
keep-no-download = Ce navigateur ne peut pas télécharger de fichier. Ouvrez le jeu dans Chrome, Safari ou Firefox, et emportez vos parties grâce à une sauvegarde.
keep-understood = OK
