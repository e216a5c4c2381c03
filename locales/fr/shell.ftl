# This language's name for itself. The build reads this line.
language-name = Français
app-name = Awalé
page-title = { $screen } · { app-name }
screen-name =
    { $screen ->
       *[play] Jouer
        [learn] Apprendre
        [puzzles] Problèmes
        [analysis] Analyse
        [games] Parties
        [progress] Progrès
        [rules] Règles
        [homework] Devoirs
        [settings] Réglages
        [club] Club
        [clock] Pendule
    }
screens = Écrans
menu = Menu
turns-waiting = { $games ->
    [one] partie où c’est à vous de jouer
   *[other] parties où c’est à vous de jouer
}
close = Fermer
cancel = Annuler
copied = Copié dans le presse-papiers.
copy-title = Copier
copy-by-hand = Votre navigateur refuse la copie automatique. Sélectionnez ce texte et copiez-le.
loading = Chargement…
download-failed = Ce contenu n’est pas encore sur votre appareil et n’a pas pu être téléchargé. Votre partie est intacte. Vérifiez votre connexion, puis réessayez.
language = Langue
language-failed = Cette langue n’est pas encore sur votre appareil et n’a pas pu être téléchargée. Vérifiez votre connexion et réessayez.
storage-blocked = Vos parties, vos réglages et vos progrès ne sont pas enregistrés : ce navigateur bloque le stockage. Vous pouvez continuer à jouer.
storage-full =
    { $what ->
       *[all] Vos parties, vos réglages et vos progrès
        [games] Vos derniers coups
        [settings] Vos réglages et vos progrès
    } ne sont pas enregistrés : le stockage est plein. Vous pouvez continuer à jouer, ou supprimer d’anciennes parties.
storage-interrupted = Vos derniers coups ne sont pas enregistrés : le navigateur a interrompu son stockage. Vous pouvez continuer à jouer. Si cela dure, faites une sauvegarde et rechargez la page.
storage-unreadable = Des données sont abîmées ou viennent d’une version plus récente. Elles sont mises de côté, intactes.
engine-failed = Le moteur s’est arrêté et ne redémarre pas. Votre partie est intacte.
try-again = Réessayer
flip-board = Retourner le plateau
read-board = Faire lire le plateau (lecteur d’écran)
share-game = Partager cette partie
