//! The reader in Brazilian Portuguese.

use ggboard_rules::ProblemKind as Kind;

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
};

/// The errors that keep a board out of a room.
pub(super) fn problem(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Syntax => "o arquivo não é um JSON válido",
        Kind::FileTooLarge
        | Kind::TooManyValues
        | Kind::NestedTooDeep
        | Kind::TooManyTiles
        | Kind::TooManyConnections => "o tabuleiro passa de um limite",
        Kind::MessageTooLong => "a mensagem é longa demais",
        Kind::PictureTooLarge => "a imagem é grande demais",
        Kind::NewerVersion => "o arquivo é de uma versão mais nova",
        Kind::MissingValue => "falta um valor",
        Kind::BadValue => "há um valor inválido",
        Kind::UnknownName | Kind::UnknownRuleKey => "há um tipo, uma ação ou uma regra desconhecida",
        Kind::NoStart => "falta a casa de início",
        Kind::SecondStart => "há mais de uma casa de início",
        Kind::NoFinish => "falta uma casa de chegada",
        Kind::RepeatedId => "duas casas têm o mesmo id",
        Kind::UnknownTile => "uma ligação ou um destino aponta para uma casa que não existe",
        Kind::RepeatedConnection | Kind::SelfConnection => "há uma ligação repetida, ou para a própria casa",
        Kind::ActionOnStartOrFinish => "o início e a chegada não podem ter ação",
        Kind::RepeatedFace => "uma face do dado aparece duas vezes",
        Kind::UnclearSteps | Kind::UnclearBounce => "uma bifurcação deixa o caminho ambíguo",
        Kind::DeadEnd => "é um beco sem saída",
        Kind::Trap => "daqui não há como vencer",
        _ => return None,
    })
}
