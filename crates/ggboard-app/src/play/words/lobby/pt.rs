//! The lobby and the results in Brazilian Portuguese.

use super::catalogue::LobbyWords;

pub(super) static WORDS: LobbyWords = LobbyWords {
    // Sides
    sides_taken: "Este tabuleiro é para {0}, um de cada lado. Os demais assistem.",
    too_many_seated: "Este tabuleiro é para {0}, mas há {1} à mesa. Libere lugares, ou escolha outro \
        tabuleiro.",

    // House rules
    house_rules: "Regras da casa",
    own_rules: "as do tabuleiro",
    keep_one: "Ficar com um de dois dados",
    keep_one_of_more: "Ficar com um dos dados",
    keep_one_means: "Cada jogada é uma escolha.",
    one_die: "Um dado",
    captures: "Capturas",
    captures_means: "Cair sobre um rival manda-o de volta ao início.",
    no_captures: "Sem capturas",
    pieces_each: "Peças por jogador",
    pieces_count: "Peças por jogador: {0}",
    rule_adds_dice: "Aqui não: este tabuleiro soma os dados.",
    rule_needs_one_piece: "Aqui só uma: prisões, trocas e empurrões são jogados com uma peça.",
    rule_most_pieces: "Com mais de {0}, nem todas poderiam chegar.",
    rule_unwinnable: "Aqui não: assim o tabuleiro não poderia ser jogado até o fim.",
    opener: "Quem abre a primeira partida",
    opener_drawn: "Por sorteio",
    opener_first: "O primeiro lugar",
    expected: "Cerca de {0} min para {1} neste ritmo, se cada pessoa levar {2} s por jogada ou escolha.",
    one_player: "1 jogador",
    some_players: "{0} jogadores",

    // Bots
    level_of: "Como {0} joga",
    easy: "Fácil",
    expert: "Craque",
    expert_bot: "Robô craque",

    // Standings
    home_count: "{0} de {1} em casa",
    home_heading: "Em casa",
    wins_heading: "Vitórias",
    wins_count: "Vitórias: {0}",
    standings: "Classificação",

    // The record
    save_record: "Salvar o registro",
    record_saved: "Salvo. Para repetir a partida: ",
    record_saved_own: "Salvo. É preciso também o arquivo do tabuleiro, que não vem com o jogo: peça a quem \
        o escolheu. Para repetir a partida: ",
    no_record: "Esta partida não tem registro: foi longa demais, ou começou em uma versão anterior.",
    reactions_off: "Sem reações",
};
