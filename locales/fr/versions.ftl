versions-title = Deux versions
versions-notice = Cette partie a été modifiée à deux endroits. Les deux versions sont gardées.
versions-choose = Choisir une version
versions-about =
    { $left ->
        [one] Ceci a été modifié à deux endroits. Touchez la version à garder.
       *[other] { $left } éléments ont été modifiés à deux endroits. Pour chacun, touchez la version à garder.
    }
versions-keep-both = Garder les deux
versions-moves = Les coups
versions-result = Le résultat
versions-player = Le nom de { $side }
versions-tag =
    { $name ->
        [Event] L’événement
        [Site] Le lieu
        [Date] La date
        [Round] La ronde
       *[other] La balise « { $name } »
    }
versions-note = La note sur { $number }. { $letter }
versions-introduction = La note avant le premier coup
versions-collection = La collection
versions-bin = Supprimée d’un côté, modifiée de l’autre
versions-nothing = Rien : cela a été retiré
versions-keep-game = Garder la partie
versions-bin-game = La mettre à la corbeille
versions-link =
    { $outcome ->
        [clashed] Vous aviez aussi modifié cette partie. Les deux versions sont gardées.
        [earlier] Ce lien est plus ancien que votre copie, qui est celle affichée.
        [binned] Cette partie est dans votre corbeille. Toute modification l’en sort.
       *[updated] Votre copie de cette partie a été mise à jour d’après le lien.
    }
