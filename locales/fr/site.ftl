# Text that shows without the app. The build copies it into the page: one line each, no placeables.

site-name = Awalé
site-title = Awalé : jouer, analyser, apprendre
site-description = Jouez à l’awalé (oware, ayo, wari) contre l’ordinateur ou à deux. Leçons, problèmes et analyse. Gratuit, sans compte, même hors ligne.
site-picture = Un plateau d’awalé en bois sculpté, avec des graines dans ses douze trous
site-reload = Recharger

site-script-title = Le jeu a besoin de JavaScript
site-script = Activez JavaScript pour ce site, puis rechargez la page. Dans un cadre « sandbox », le responsable du site doit ajouter allow-scripts et allow-same-origin.
site-rules = Lire les règles de l’awalé
site-wasm-title = Le jeu a besoin de WebAssembly
site-wasm = WebAssembly est désactivé ou absent dans ce navigateur. Mettez-le à jour, ou excluez ce site de son mode isolement ou de sécurité renforcée, puis rechargez la page.
site-download-title = Le jeu n’a pas pu être téléchargé
site-download = Vérifiez votre connexion, puis rechargez la page. Vos parties enregistrées sont intactes.
site-sandbox-title = Ce cadre est trop restreint pour le jeu
site-sandbox = Le responsable du site doit ajouter allow-scripts et allow-same-origin à l’attribut sandbox du cadre.
site-file-title = Le jeu a besoin d’un serveur web
site-file = Un navigateur ne peut pas le lancer depuis un fichier. Placez ce dossier chez un hébergeur statique, ou utilisez « make run ».
site-panic-title = Une erreur est survenue
site-panic = Le jeu s’est arrêté. Rechargez la page pour reprendre au dernier coup enregistré.
site-stalled-title = Le téléchargement n’avance plus
site-stalled = Vérifiez votre connexion.
site-retry = Réessayer
site-old-title = Ce navigateur est trop ancien pour le jeu
site-old = Il faut au moins Safari 15.4, Chrome 100 ou Firefox 100.
