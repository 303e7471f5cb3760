//! The rulebook in Portuguese.

use super::catalogue::Rules;

pub(super) static WORDS: Rules = Rules {
    // Lists
    others: "outra parecida",

    // The course
    goal: "Vence quem chegar primeiro {0}.",
    goal_all: "Você tem {1} peças. Vence quem primeiro levar todas {0}.",
    to_finish: "ao fim do caminho",
    to_home: "ao abrigo",
    to_either: "ao abrigo ou à chegada",
    sides: "Cada jogador fica com um dos {0} lados e começa no início dele. Você nunca entra nas casas de \
        outro lado.",
    turn_off: "Ao chegar à entrada das casas do seu lado, você tem de entrar por ela.",
    fork: "Nas bifurcações, você escolhe o caminho.",
    reach: "Não é preciso tirar o número exato para alcançar a chegada.",
    exact: "É preciso tirar o número exato para alcançar a chegada. Se tirar mais, você fica onde estava.",
    exact_several: "Uma peça só alcança a chegada com o número exato.",
    bounce: "Se tirar mais do que falta para a chegada, ande o resto para trás.",
    homes: "Uma peça está no abrigo na casa {0}.",
    home_walks_on: " Ela ainda pode avançar, para abrir espaço.",
    home_ends: " Ela não pode usar um número que a faria passar do fim.",

    // A turn
    roll_one: "Na sua vez, jogue o dado.",
    roll_and_add: "Na sua vez, jogue os {0} dados e some os pontos.",
    roll_and_keep: "Na sua vez, jogue os {0} dados e fique com o que preferir.",
    die_shows: " Ele mostra {0}.",
    each_die_shows: " Cada dado mostra {0}.",
    one_die_shows: " Um dado mostra {0}.",
    move_the_piece: "Ande esse número de casas com a sua peça.",
    move_a_piece: "Escolha uma das suas peças e ande com ela esse número de casas.",
    zero: " Com 0, nada anda.",
    must_move: "Se puder andar, você tem de andar. Se nenhuma peça puder, a jogada se perde.",
    enter: "Uma peça só sai do início quando você tira {0}, e então anda só uma casa.",
    enter_first: "Enquanto tiver peças no início, tire primeiro a sua peça da casa por onde elas entram. Se \
        não der, ou se não houver peça ali, você tem de pôr uma em jogo sempre que puder.",
    roll_again: "Se tirar {0}, jogue de novo.",

    // Pieces that meet
    share: "Rivais podem ficar na mesma casa.",
    capture: "Pare na casa de uma peça rival para capturá-la: ela volta ao início.",
    block: "Você não pode parar na casa de uma peça rival.",
    share_on: "Na casa {0}, os rivais ficam juntos em paz.",
    capture_on: "Na casa {0}, quem para captura a peça rival que estiver lá: ela volta ao início.",
    block_on: "Uma peça na casa {0} está protegida: nenhum rival pode parar ali.",
    blocked_stays: "Se não puder parar onde a jogada termina, você fica onde estava.",
    stack: "Suas peças podem ficar juntas na mesma casa.",
    no_stack: "Duas peças suas não podem parar na mesma casa.",
    no_stack_but_finish: "Duas peças suas não podem parar na mesma casa, a não ser na chegada.",
    pass_over: "Você sempre pode passar por cima de outras peças.",

    // Actions
    on_tiles: "Casa {0}: ",
    path_to: " Com {0}, vá para a casa {1}.",
    any_ahead: "Avance até onde ela leva.",
    any_back: "Volte até onde ela leva.",
    any_miss: "Fique uma ou mais rodadas sem jogar.",
    any_jail: "Você fica um tempo sem sair, a não ser que tire o número certo.",
    any_push: "Escolha um rival para voltar.",
    reshuffle: "Deixe de lado as cartas usadas. Quando o baralho acabar, embaralhe-as de novo.",
    jumps: "Uma peça mandada para uma casa não faz o que essa casa diz.",
    jumps_spare: " Ela não captura ninguém ali.",
    no_extra_roll: "Quem perde a vez ou fica sem poder sair não joga de novo.",
    if_right: " Se acertar: {0}",
    if_wrong: " Se errar: {0}",
    quiz: "Cada rodada começa com uma pergunta para todos. Quem errar não joga nessa rodada.",
    // Challenges
    language: "pt",
    game_is: " O jogo é {0}.",
    prizes: " Os melhores avançam, a partir do primeiro lugar: {0}.",
    after_each_round: "Depois de cada rodada, todos jogam um minijogo.",
    after_rounds: "A cada {0} rodadas, todos jogam um minijogo.",
};
