//! In Portuguese.

use super::catalogue::Words;

pub(super) static WORDS: Words = Words {
    loading: "Carregando o jogo…",
    not_loaded: "O jogo não carregou. Os outros seguem jogando, e você entra se ele chegar a tempo.",
    not_judged: "O anfitrião não conseguiu carregar o jogo, então ninguém pontua.",
    get_ready: "Prepare-se!",
    up_next: "Agora: {0}",
    go: "Valendo!",
    go_of: "Vai, {0}!",
    watching: "Vendo {0}",
    waiting: "Esperando os outros…",
    prizes: "Os melhores avançam: {0}",
    scores: "Pontos",
    place: "{0}º",
    one_step: "avança uma casa",
    steps: "avança {0} casas",
    end: "Encerrar agora",
    end_asked: "Encerrar o desafio agora?",
    end_means: "Quem ainda está jogando fica com os pontos que tem.",
};
