embed-title = Intégrer à votre site
embed-back = Retour
embed-open = Ouvrir dans Awalé
