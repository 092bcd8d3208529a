## Kakuro Race: ways to play

race-pitch = Une somme est retournée. Repérez avant les autres une rangée de tuiles qui la donne.
race-bots = Contre des robots
race-bots-about = Trois niveaux, ou en solo
race-device = Sur un seul appareil
race-device-about = Jusqu’à six autour de cet écran
race-open = Ouvrir un salon
race-open-about = Vos amis jouent sur leur écran
race-lesson = Suivre la leçon
race-lesson-about = Six cartes, deux minutes
race-learn = Règles et conseils
race-learn-about = Avec les questions fréquentes
race-continue = Continuer
race-code-label = Vous avez un code de salon ?
race-code-wrong = Un code de salon a six lettres, sans voyelle.
race-join = Rejoindre
race-no-rooms = Ce site n’a pas de serveur de salons.
race-count-opponents = Adversaires
race-count-people = Personnes
race-count-bots = Robots
race-strength = Niveau des robots
race-easy-about = Lent, il rate la plupart des rangées et compte parfois de travers.
race-medium-about = Il trouve les rangées simples et connaît une astuce ou deux.
race-hard-about = Rapide, il voit toutes les rangées et ne gaspille aucune carte.
race-clock = Chrono
race-clock-standard = Normal
race-clock-slow = Lent
race-clock-off = Aucun
race-clock-about = { $seconds } secondes pour montrer une rangée, et { $more } de plus par carte jouée.
race-clock-off-about = Pas de limite de temps pour montrer une rangée.
race-start = Commencer
race-replaces = Cela remplace votre partie en cours.
race-player = Joueur { $number }
race-you = Vous
race-bot = Robot

## Rooms

race-room = Salon { $code }
race-door-open = Vous recevrez un lien, un code et un code QR pour inviter jusqu’à cinq personnes.
race-door-join = On vous invite à une partie de Kakuro Race.
race-door-playing = Une partie est en cours. Vous pouvez la regarder en attendant une place dans la suivante.
race-door-full = Les six places sont prises. Vous pouvez regarder en attendant la vôtre.
race-name = Votre nom
race-sit = Prendre place
race-watch = Regarder seulement
race-stand = Quitter votre place
race-code = Code du salon
race-invite = Inviter
race-invitation = Jouez à Kakuro Race avec moi dans le salon { $code }.
race-seats = Places
race-free-seat = Place libre
race-host = Hôte
race-remove = Retirer { $name }
race-add-bot = Ajouter un robot
race-watchers = { $count ->
    [one] { $count } personne regarde.
   *[other] { $count } personnes regardent.
}
race-waiting = { $name } va lancer la partie
race-watching = Vous regardez.
race-ask-for-seat = Jouer la prochaine partie
race-seat-promised = Vous regardez, et aurez une place dans la prochaine partie.
race-in-queue = Les six places sont prises. Vous êtes numéro { $place } dans la file.
race-removed = L’hôte vous a retiré votre place.
race-seat-lost = Vous avez perdu votre place pendant votre absence.
race-no-host = Le salon n’a plus d’hôte : prenez place pour le devenir.
race-queue = { $count ->
    [one] { $names } attend une place.
   *[other] { $names } attendent une place.
}
race-queue-long = En attente d’une place : { $count }.
race-queue-count = { $count } en attente
race-make-room = Retirez un robot ou un joueur pour faire de la place.
race-waiting-for = On attend { $names }.
race-hurry = Ne pas attendre
race-last-chance-for = Dernières secondes pour { $names }.
race-anyone-there = Il y a quelqu’un ?
race-host-asked = Si { $name } ne répond pas, quelqu’un d’autre devient l’hôte.
race-asked = Toujours là ? On vous attend.
race-hurried = Les autres vont continuer sans vous.
race-idle = On ne vous attend plus.
race-here = Je suis là
race-awaiting-return = On attend le retour de { $name }.
race-deserted = Plus aucun joueur
race-deserted-about = Attendez-les, ou passez à une « Nouvelle partie ».
race-connecting = Connexion au salon
race-unreachable = Le serveur du salon est injoignable. Nouvel essai en cours.
race-reconnecting = Reconnexion…
race-tap-waits = Votre action sera envoyée.
race-tap-late = Votre action est arrivée trop tard au salon.
race-tap-unanswered = Le salon est resté injoignable. Réessayez.
race-retry = Réessayer
race-closed-no-such-room = Aucun salon n’a ce code. Vérifiez-le ; un salon ferme aussi après un jour sans jeu.
race-closed-bad-name = Saisissez un nom de 1 à 20 caractères.
race-closed-bad-message = Le salon n’a pas compris cette application. Rechargez la page.
race-closed-version = Cette application et le serveur du salon n’ont pas la même version. Rechargez la page.
race-closed-too-many-attempts = Trop de codes erronés ont été essayés depuis votre réseau. Patientez une minute.
race-closed-too-many-rooms = Impossible d’ouvrir d’autres salons pour l’instant. Réessayez plus tard.
race-closed-room-full = Ce salon est complet.
race-closed-replaced = Votre place est ouverte dans d’autres fenêtres.

## The game

race-round = Manche { $round }
race-board = Tuiles
race-sum-card = Carte somme
race-misses = Échecs : { $count } sur { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name } : { $points ->
    [one] { $points } point
   *[other] { $points } points
}, { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
race-calling = a la parole
race-passed = a passé
race-out = hors jeu pour cette carte
race-away = Hors ligne
race-winner = gagne
race-cell-silver = { $digit }
race-cell-red = { $digit }, rouge
race-cell-corner = Coin
race-cell-sum = { $sum } { way-name }
race-cell-top = au-dessus de la colonne { $col }
race-cell-left = avant la ligne { $row }
race-cell-place = { $place }
race-hand = Vos cartes
race-field = Borne
race-swap = Échange
race-change = Retouche
race-twin = Jumeau
race-field-count = { $count ->
    [one] { $count } borne
   *[other] { $count } bornes
}
race-swap-count = { $count ->
    [one] { $count } échange
   *[other] { $count } échanges
}
race-change-count = { $count ->
    [one] { $count } retouche
   *[other] { $count } retouches
}
race-twin-count = { $count ->
    [one] { $count } jumeau
   *[other] { $count } jumeaux
}
race-call = Kakuro !
race-pass = Je passe
race-all-pass = Tout le monde passe
race-next = Carte suivante
race-show = Montrer la rangée
race-lay-and-show = Poser et montrer
race-show-anyway = Montrer quand même
race-give-up = Renoncer
race-take-back = Reprendre
race-pause = Pause
race-paused = En pause
race-resume = Reprendre
race-keys = K annonce et montre, P passe, N donne la carte suivante. Les flèches déplacent ; Entrée marque chaque bout. F, S, C et T : borne, échange, retouche, jumeau.
race-keys-shared = 1 à 6 annoncent, ou passent avec Maj. Les flèches déplacent ; Entrée marque chaque bout ; K montre. F, S, C et T choisissent une carte.
race-keys-read = Avec un lecteur d’écran, X lit la ligne, Y la colonne, I les scores et vos cartes, et L ce qui se passe.

## What is going on

race-get-ready = Préparez-vous
race-get-ready-about = La première carte somme arrive.
race-find = Trouvez une rangée de { $sum }
race-tap-to-call = Touchez votre nom pour annoncer.
race-you-are-out = Hors jeu pour cette carte
race-you-passed = Vous passez, mais pouvez encore annoncer.
race-last-seconds = La moitié a fini : dernière chance.
race-seconds-left = { $seconds ->
    [one] Il reste { $seconds } seconde
   *[other] Il reste { $seconds } secondes
}
race-wrong-call = { $name } : { $fault }.
race-has-floor = { $name } a la parole
race-your-floor = Montrez votre rangée
race-drag = Glissez le long de ses tuiles.
race-other-end = Choisissez l’autre bout.
race-field-first = Choisissez la tuile à couvrir.
race-swap-first = Choisissez une tuile à échanger.
race-swap-second = Choisissez l’autre tuile.
race-change-first = Choisissez la tuile à retoucher.
race-change-second = Choisissez son nouveau chiffre.
race-twin-first = Choisissez l’une des deux tuiles égales.
race-offer-needs = Il faut { $cards }.
race-offer-problem = Pas encore : { $fault }.
race-offer-red = une tuile rouge ne peut pas devenir une borne
race-offer-no-cards = il vous manque des cartes pour les bornes
race-fault-no-field = la rangée ne part pas d’une borne
race-fault-arrow-taken = cette flèche est prise
race-fault-too-short = il faut deux tuiles
race-fault-repeats = le { $digit } se répète
race-fault-total = la rangée fait { $total }
race-fault-time-up = le temps est écoulé
race-fault-gave-up = aucune rangée montrée
race-scores = { $name } : +{ $points ->
    [one] { $points } point
   *[other] { $points } points
}
race-row-from = Départ : { $place }, { way-name }
race-miss-odd = Échec : chacun pioche
race-miss-even = Échec
race-missed = Il y avait { $row }.
race-missed-with = Il y avait { $row }, avec { $cards }.
race-missed-none = Vos cartes ne permettaient aucune rangée.
race-call-first = Annoncez d’abord « Kakuro ! », puis glissez.
race-back-chosen = Vos bornes utilisent désormais d’abord les cartes « { $card } ».
race-back-any = Vos bornes utilisent votre carte la plus abondante. Annoncez « Kakuro ! » pour en jouer une.
race-refused-floor-taken = Quelqu’un a été plus rapide.
race-refused-no-card = Vous n’avez pas cette carte.
race-refused-not-silver = Les cartes n’agissent que sur les tuiles argentées.
race-refused-no-effect = Cela ne changerait rien.
race-refused-too-late = Il est trop tard pour reprendre cette carte.
race-refused-no-room = Les six places sont prises.

## The end

race-you-win = Vous gagnez !
race-last-miss = C’était la dernière carte.
race-wins = { $name } gagne
race-tie = Égalité : { $names }
race-alone = { $points ->
    [one] { $points } point
   *[other] { $points } points
} en solo
race-rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
race-result = Résultat
race-see-board = Voir le plateau
race-see-missed = Voir la rangée manquée
race-rematch = Revanche
race-rematch-waiting = En attente des autres
race-rematch-asked = { $count ->
    [one] { $count } joueur veut une revanche.
   *[other] { $count } joueurs veulent une revanche.
}
race-change-seats = Modifier les places
race-new-game = Nouvelle partie

## The lesson

race-lesson-step = Carte { $step } sur { $steps }
race-lesson-1 = La carte dit 12, et 3+8+1 se trouve entre deux bornes sombres. Annoncez « Kakuro ! », puis glissez sur ces tuiles.
race-lesson-1-done = Les tuiles deviennent rouges et valent un point chacune. La carte somme se pose sur la flèche de départ.
race-lesson-2 = 2+8+5 font 15, en descendant par une tuile rouge. Il manque une borne au bout : annoncez et glissez, une carte est proposée.
race-lesson-2-done = Le dos de toute carte est une borne. Les tuiles rouges comptent dans la somme, mais seules celles que vous retournez rapportent.
race-lesson-3 = Il manque un à 3+1+8 pour faire 13. Annoncez, prenez Retouche et faites du 1 un 2. Puis glissez sur la rangée.
race-lesson-3-done = Une tuile retouchée garde son nouveau chiffre. En partie, chaque carte jouée ajoute 4 secondes.
race-lesson-4 = Il manque trois à 6+5 pour faire 14. Annoncez, prenez Échange, touchez le 6 et le 9 au-dessus. Puis glissez sur la rangée.
race-lesson-4-done = Un échange permute deux tuiles argentées, aussi éloignées soient-elles.
race-lesson-5 = 7+7+4+9 font 27, mais aucun chiffre ne doit se répéter. Un jumeau autorise une paire : annoncez et glissez, il est proposé.
race-lesson-5-done = C’était votre dernière carte. Une rangée qui touche une borne déjà posée en économise.
race-lesson-6 = Sans carte, rien ici ne fait 35. Dites-le avec « Je passe ».
race-lesson-6-done = C’est un échec. Si la somme est impaire, chacun pioche ; le troisième échec clôt la partie. Le meilleur score gagne.
race-lesson-there = Il y a une rangée : regardez les tuiles marquées.
race-lesson-again = En partie, vous seriez hors jeu pour cette carte : { $fault }. Réessayez.
race-lesson-play = Jouer une partie

## Rules, tips and questions

race-rules = Règles
race-rule-1 = Une carte somme est retournée et tout le monde cherche en même temps. Qui annonce « Kakuro ! » en premier peut jouer des cartes et doit montrer une rangée.
race-rule-2 = Une rangée va, horizontalement ou verticalement, d’une borne dont la flèche est libre à la borne suivante ou au bord. Elle a au moins deux tuiles, ne répète aucun chiffre et donne la somme de la carte.
race-rule-3 = Les tuiles argentées de la rangée deviennent rouges et valent un point chacune. Les rouges comptent encore dans les rangées qui les croisent.
race-rule-4 = Qui annonce a 6 secondes, plus 4 par carte jouée, 20 au maximum. Sans rangée juste, il reprend ses cartes et est hors jeu pour cette somme.
race-rule-5 = Si personne ne voit de rangée, c’est un échec ; si la somme est impaire, chacun pioche une carte. Quand la moitié des joueurs a passé, les autres ont 30 secondes.
race-rule-6 = Le troisième échec clôt la partie. Le meilleur score gagne.
race-cards = Cartes action
race-cards-about = Les cartes n’agissent que sur les tuiles argentées, et chacune ne sert qu’une fois.
race-field-about = Le dos de n’importe quelle carte. Elle couvre une tuile pour de bon : des rangées peuvent y commencer ou y finir.
race-swap-about = Permute deux tuiles argentées au choix.
race-change-about = Donne à une tuile un autre chiffre, qu’elle garde.
race-twin-about = Autorise une paire de chiffres égaux, dans cette rangée seulement.
race-tips = Conseils
race-tip-1 = Cherchez d’abord, annoncez ensuite. Le chrono suffit pour montrer une rangée, pas pour en trouver une.
race-tip-2 = Regardez d’abord près des bords et des bornes : ces rangées coûtent une carte ou aucune.
race-tip-3 = Les cartes s’épuisent avant les tuiles. Mieux vaut une longue rangée pour une carte qu’une courte pour deux.
race-tip-4 = Pour une grosse somme, comptez ce qui manque : 1 à 9 font 45, donc huit tuiles différentes font 38 s’il leur manque le 7.
race-questions = Questions fréquentes
race-question-1 = Puis-je jouer sans glisser ?
race-answer-1 = Oui. Après l’annonce, touchez un bout de la rangée, puis l’autre. Au clavier, K annonce, les flèches déplacent et Entrée marque chaque bout. Choisissez un chrono lent, ou aucun, s’il vous faut plus de temps.
race-question-2 = Quelle carte une borne utilise-t-elle ?
race-answer-2 = Celle que vous avez en plus grand nombre. Pour en utiliser d’abord une autre, touchez-la dans votre main avant d’annoncer.
race-question-3 = Et si je perds la connexion ?
race-answer-3 = Vous retrouvez votre place, même après un rechargement. Après 15 secondes d’absence, on considère que vous passez, pour que les autres puissent continuer.
race-question-4 = Les robots trichent-ils ?
race-answer-4 = Non. Ils voient le plateau et leurs cartes, jamais les vôtres ni la pioche, et mettent du temps à chercher, comme nous.
race-question-5 = Ce sont les règles du jeu de société ?
race-answer-5 = Le jeu suit « Kakuro – Das Spiel », de 2007. Les chronos, la répartition des tuiles et des cartes et quelques détails du score sont nos règles maison.
race-question-6 = Et si quelqu’un fait attendre tout le monde ?
race-answer-6 = Appuyez sur « Ne pas attendre », ou sur W. Cette personne a 30 secondes, puis on ne l’attend plus jusqu’à son retour. Si seuls des robots cherchent encore, la partie avance aussitôt.
