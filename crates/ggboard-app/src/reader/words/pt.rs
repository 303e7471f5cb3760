//! The reader in Brazilian Portuguese.

use super::catalogue::Words;

pub(super) static WORDS: Words = Words {
    board_invalid: "Esse tabuleiro não pode ser jogado, e a sala continua como estava. Os problemas:",
    board_unreadable: "Não foi possível ler esse tabuleiro.",
    more_problems: "…e mais {0}.",
    on_line: "linha {0}",
    on_tile: "casa {0}",
    choose_one_board: "Escolha um arquivo de tabuleiro (.json), com no máximo uma imagem. O editor \
        transforma uma imagem em tabuleiro.",
    file_too_large: "{0} passa do limite de {1} MiB.",
    file_unreadable: "Não foi possível abrir {0}.",
    not_a_picture: "A imagem está danificada, ou não é um arquivo PNG, JPEG ou WebP.",
    picture_too_large: "A imagem tem {0} × {1} pixels, e o limite é de {2} milhões.",
    picture_missing: "Falta a imagem {0}. Escolha-a também, ou jogue sobre um fundo liso.",
    picture_damaged: "A imagem está danificada, e o tabuleiro fica com um fundo liso.",
    question_picture: "A imagem de uma pergunta está danificada. Troque-a no editor.",
    world_flawed: "Dá para jogar neste mundo, mas sem o que segue. Uma imagem que falte pode ser escolhida em seguida.",
};
