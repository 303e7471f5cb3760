//! A board's problems in Brazilian Portuguese. Keys and names stay as the file spells them.

use super::fault::{Expected, Fault, Found, Lack, NameOf, Owner, Syntax, Wanted};
use super::quoted::Unknown;
use crate::limits::{
    CARDS, CONNECTIONS, DECKS, FACES, LABEL_CHARS, MAP_ID_CHARS, MAPS, MESSAGE_CHARS, NAME_CHARS, OPTIONS,
    PROPS,
};
use crate::named::Named;

pub(super) fn told(fault: &Fault) -> String {
    match fault {
        Fault::Syntax(fault) => format!("o JSON não é válido: {}", syntax(fault)),
        Fault::FileTooLarge { mib } => {
            format!("o arquivo passa do limite de {mib} MiB; reduza a imagem dele, ou guarde-a num arquivo à parte")
        }
        Fault::NestedTooDeep => "há mais de 32 listas e objetos uns dentro dos outros; simplifique".into(),
        Fault::TooManyTiles => "o tabuleiro passa do limite de 10.000 casas; remova algumas".into(),
        Fault::TooManyValues => {
            "o arquivo passa do limite de 1.000.000 de valores; remova o que o tabuleiro não usa".into()
        }
        Fault::RepeatedKey(key) => format!("o campo {key} está repetido, e só o último vale; remova um"),
        Fault::NotABoard => "um tabuleiro é um objeto com \"tiles\", ou uma lista de casas".into(),
        Fault::NewerVersion { found, known } => {
            format!("o arquivo é da versão {found}, e este GGBoard só lê até a {known}; atualize-o")
        }
        Fault::Missing { key, example } => {
            format!("falta \"{key}\"; acrescente, como em \"{key}\": {example}")
        }
        Fault::WrongValue { key, listed, wanted, found } => {
            let each = if *listed { "cada item de " } else { "" };
            format!("{each}\"{key}\" deve ser {}, e não {}", value_wanted(*wanted), value_found(found))
        }
        Fault::UnknownKey(owner, key) => unknown_key(*owner, key),
        Fault::UnknownName(of, name) => unknown_name(*of, name),
        Fault::RepeatedFace { face, key } => {
            format!("a face {face} aparece duas vezes em \"{key}\"; remova uma")
        }
        Fault::MessageTooLong { length } => {
            format!("a mensagem tem {length} caracteres, e o limite é {MESSAGE_CHARS}; encurte-a")
        }
        Fault::LongLabel(label) => format!(
            "o rótulo {label} é longo demais, e aparece encurtado; use até {LABEL_CHARS} caracteres, ou faça \
             dele uma mensagem"
        ),
        Fault::LongName(name) => {
            format!("o nome {name} é longo demais, e aparece encurtado; use até {NAME_CHARS} caracteres")
        }
        Fault::TargetAndSteps => "a ação tem \"target\" e \"steps\"; deixe só um".into(),
        Fault::NoTarget => "falta o \"target\" da ação; acrescente o id de uma casa, ou \"steps\"".into(),
        Fault::ActionOnStartOrFinish => "a partida e a chegada não podem ter ação; remova a ação".into(),
        Fault::TooManyConnections { count } => {
            format!("a casa tem {count} ligações, e o limite é {CONNECTIONS}; remova algumas")
        }
        Fault::RepeatedId { id, first_line } => {
            format!("o id {id} está repetido (já aparece na linha {first_line}); dê a cada casa o seu")
        }
        Fault::NoStart => "o tabuleiro não tem partida; ponha \"type\": \"start\" numa casa".into(),
        Fault::SecondStart { first } => format!("é uma segunda partida, além da casa {first}; deixe só uma"),
        Fault::NoFinish => "o tabuleiro não tem chegada; ponha \"type\": \"finish\" numa casa".into(),
        Fault::UnknownConnection(id) => {
            format!("a ligação {id} não leva a casa nenhuma; use um id que exista, ou crie a casa {id}")
        }
        Fault::UnknownTarget(id) => {
            format!("o destino {id} não é casa nenhuma; use um id que exista, ou crie a casa {id}")
        }
        Fault::SelfConnection(id) => format!("a casa está ligada a si mesma; tire o {id} da lista"),
        Fault::RepeatedConnection(id) => format!("a ligação {id} aparece duas vezes; remova uma"),
        Fault::StepsBranch { at } => {
            format!("não dá para contar \"steps\", pois o caminho se divide na casa {at}; use \"target\"")
        }
        Fault::StepsEnd { at } => {
            format!("não dá para contar \"steps\", pois o caminho acaba na casa {at}; use \"target\"")
        }
        Fault::UnclearBounce { entries, before } => format!(
            "{entries} ligações levam a esta casa, mas com a regra \"bounce\" cada chegada {} de \
             exatamente uma; mude as ligações ou a regra de chegada",
            match before {
                0 => "precisa".into(),
                1 => "e a casa antes dela precisam".into(),
                4 => "e as quatro casas antes dela precisam".into(),
                _ => format!("e as {before} casas antes dela precisam"),
            }
        ),
        Fault::DeadEnd => {
            "beco sem saída: a peça não tem como sair desta casa; ligue-a a outra, ou faça dela uma chegada"
                .into()
        }
        Fault::SentBack { from, .. } => format!(
            "armadilha: nenhuma peça passa da casa {from} para vencer, pois toda jogada dali é mandada de \
             volta; remova ou mude a ação desta casa ou de uma das seguintes"
        ),
        Fault::NoFittingRoll => {
            "armadilha: os dados não tiram 1, e nenhum outro lance leva a peça daqui à vitória; mude a regra de \
             chegada, os dados ou as ações à frente"
                .into()
        }
        Fault::ClosedLoop => {
            "armadilha: daqui a peça dá voltas para sempre e não vence; ligue a casa rumo a uma chegada"
                .into()
        }
        Fault::MissingPicture(image, lack) => {
            format!("a imagem {image} {}; até lá o fundo fica liso", picture(*lack))
        }
        Fault::PictureTooLarge { width, height } => {
            format!("a imagem tem {width}×{height}, e o limite é de 64 milhões de pixels; reduza-a")
        }
        Fault::ConnectionFromFinish => {
            "as ligações que saem de uma chegada nunca são usadas; remova-as".into()
        }
        Fault::OutsidePicture { width, height } => {
            format!("a casa fica fora da imagem ({width}×{height}); mova-a para dentro")
        }
        Fault::JumpToItself => "o salto leva a esta mesma casa, e a peça não sai do lugar; dê outro destino".into(),
Fault::PathWithoutTargets => "nenhum resultado do sorteio do caminho leva a outra casa; dê um destino a pelo menos um".into(),
Fault::JailWithoutRolls => "nenhum resultado solta a peça da prisão; indique algum, ou troque por perder a vez".into(),
Fault::ForwardLeadsAway { target } => {
            format!("MOVE_FORWARD para a casa {target} afasta da chegada; confira, ou use MOVE_BACK")
        }
        Fault::BackLeadsOn { target } => {
            format!("MOVE_BACK para a casa {target} aproxima da chegada; confira, ou use MOVE_FORWARD")
        }
        Fault::Unreachable => "nenhuma peça chega a esta casa; ligue-a, ou remova-a".into(),
        Fault::LongGame { rolls } => format!(
            "uma peça sozinha precisa de mais de 1.000 lances de dado, em média ({}); encurte o caminho, ou \
             remova alguns recuos",
            rolls.map_or_else(|| "mais de 10¹²".into(), |rolls| format!("cerca de {rolls}"))
        ),
        Fault::LaterKey(_, word, version) | Fault::LaterName(word, version) => format!(
            "\"{word}\" só existe a partir da versão {version} do formato; acrescente \"version\": {version} ao \
             tabuleiro"
        ),
        Fault::BadLength { key, listed, least, most, found } => {
            let each = if *listed { "cada lista de " } else { "" };
            format!("{each}\"{key}\" deve ter de {least} a {most} itens, e não {found}")
        }
        Fault::MotionlessDice => "os dados só mostram 0, e nada anda; ponha uma face maior num deles".into(),
        Fault::ImpossibleRoll { roll, key, lowest, highest } => format!(
            "os dados não tiram o {roll} de \"{key}\" (o menor lance é {lowest}, e o maior, {highest}); \
             remova-o, ou mude os dados"
        ),
        Fault::NoWayIn => "\"enter\" precisa de pelo menos um lance, e o 0 não move nada; use lances acima de 0".into(),
        Fault::EnterFirstAlone => {
            "\"enter_first\" sem \"enter\" faz todas as peças entrarem antes de qualquer outra jogada; acrescente \
             \"enter\", ou remova a regra"
                .into()
        }
        Fault::TooManyDecks { count } => {
            format!("o tabuleiro tem {count} baralhos, e o limite é {DECKS}; remova alguns")
        }
        Fault::LongDeckName(name) => {
            format!("o nome do baralho {name} passa do limite de {NAME_CHARS} caracteres; encurte-o")
        }
        Fault::DeckSize(name, 0) => format!("o baralho {name} está vazio; acrescente uma carta, ou remova-o"),
        Fault::DeckSize(name, count) => {
            format!("o baralho {name} tem {count} cartas, com as cópias, e o limite é {CARDS}; remova algumas")
        }
        Fault::UnknownDeck(name) => format!("o baralho {name} não existe; crie-o em \"decks\", ou use um que exista"),
        Fault::UnusedDeck(name) => {
            format!("nenhuma casa tira cartas do baralho {name}; ponha DRAW_CARD numa casa, ou remova o baralho")
        }
        Fault::NotForVerdicts(kind) => format!("um acerto ou erro não pode levar à ação {kind}; ponha-a numa casa"),
        Fault::NoQuestions => "o tabuleiro faz perguntas e não tem nenhuma; acrescente-as em \"questions\"".into(),
        Fault::BlankQuestion => "uma pergunta ou uma de suas respostas está em branco; escreva-a, ou remova-a".into(),
        Fault::NoRightAnswer => "uma pergunta não tem resposta certa; acrescente uma em \"right\"".into(),
        Fault::TooManyOptions { count } => {
            format!("uma pergunta tem {count} alternativas, e o limite é {OPTIONS}; remova algumas")
        }
        Fault::RightAndWrong(answer) => format!("a resposta {answer} está como certa e como errada, e vale como certa"),
        Fault::UnknownTopic(topic) => format!("nenhuma pergunta tem o tema {topic}; aqui sai qualquer uma"),
        Fault::QuestionPicture(image) => format!(
            "a imagem {image} da pergunta não é uma URL \"data:\" de um arquivo PNG, JPEG ou WebP; até lá, nenhuma aparece"
        ),
        Fault::NotForCards(kind) => format!("uma carta não pode ter a ação {kind}; ponha-a numa casa"),
        Fault::NotWithSeveralPieces(kind) => {
            format!("{kind} só vale com uma peça por jogador; remova a ação, ou ponha 1 em \"pieces\"")
        }
        Fault::ChallengesWithSeveralPieces => {
            "desafios só valem com uma peça por jogador; remova \"challenge_every\", ou ponha 1 em \"pieces\"".into()
        }
        Fault::SwapWithSides => "SWAP_PLACES não vale num tabuleiro com lados; use PUSH_BACK, ou remova a ação".into(),
        Fault::ActionOnHome => "um abrigo (\"home\") não pode ter ação; remova a ação".into(),
        Fault::StartWithoutSide => "num tabuleiro com lados, cada partida é de um lado; dê um \"side\" a esta".into(),
        Fault::NoStartFor { side } => format!(
            "o lado {side} não tem partida; ponha \"side\": {side} numa partida, ou numere os lados desde 0, sem \
             pular nenhum"
        ),
        Fault::NoFinishFor { side } => {
            format!("o lado {side} não tem chegada nem abrigo (\"home\") em que possa entrar; acrescente um")
        }
        Fault::ClosedTarget { target, side, by_card } => format!(
            "{} manda o lado {side} para a casa {target}, que é de outro lado; use \"steps\", ou uma casa de todos",
            if *by_card { "uma carta tirada aqui" } else { "a ação" }
        ),
        Fault::ForSide(side, fault) => format!("para o lado {side}: {}", told(fault)),
        Fault::TooManyMaps(id) => format!("o mapa {id} passa do limite de {MAPS} mapas; remova ou junte alguns"),
        Fault::RepeatedMap(id) => format!("dois mapas têm o id {id}, e as casas ficam no primeiro; dê um id a cada um"),
        Fault::UnknownMap(id) => format!("o mapa {id} não existe, e a casa fica no primeiro; crie-o em \"maps\", ou use um que exista"),
        Fault::PictureBesideMaps => "um tabuleiro com \"maps\" não mostra a própria \"image\"; passe-a para um mapa".into(),
        Fault::OnMap(id, fault) => format!("no mapa {id}: {}", told(fault)),
        Fault::LongMapId => format!("o id passa do limite de {MAP_ID_CHARS} caracteres; encurte-o"),
        Fault::HeightsOffGrid { across, down } => format!("\"heights\" não cabe na grade, e o chão fica plano; dê {down} listas de {across} números, ou mude \"columns\" e \"rows\""),
        Fault::TooManyProps { count } => format!("há {count} objetos, e os que passam do limite de {PROPS} ficam de fora; remova alguns"),
        Fault::NoAnchor(kind, [columns, rows]) => format!("o objeto {} não está num ponto da grade, e fica de fora; dê a ele \"column\" de 0 a {columns} e \"row\" de 0 a {rows}, em quadrados inteiros ou metades", kind.name()),
        Fault::AnchorTaken(kind, at) => format!("o objeto {} na coluna {}, linha {} divide o ponto com outro, e fica de fora; mude-o de lugar", kind.name(), f32::from(at.across) / 2.0, f32::from(at.down) / 2.0),
        Fault::Endless { players } => format!(
            "um jogo simulado com {players} jogadores não terminou; confira se cada peça tem onde chegar, e se as capturas \
             e os bloqueios deixam passar"
        ),
    }
}

fn syntax(fault: &Syntax) -> String {
    match fault {
        Syntax::Empty => "o arquivo está vazio; um tabuleiro precisa de uma lista \"tiles\"".into(),
        Syntax::OpenComment => "falta o */ que fecha este comentário".into(),
        Syntax::OpenText => {
            "faltam as aspas que fecham este texto; escreva uma quebra de linha como \\n".into()
        }
        Syntax::TooManyControls => {
            "os textos têm mais de 1.000.000 de tabulações e outros caracteres de controle; remova-os".into()
        }
        Syntax::UnknownEscape => "esta barra invertida não tem sentido aqui; escreva-a como \\\\".into(),
        Syntax::Stray(found) => {
            format!("{found} não cabe aqui; campos e textos vão entre aspas duplas retas")
        }
        Syntax::Unexpected(token, found) => format!("deveria vir {}, mas veio {found}", expected(*token)),
        Syntax::CutShort(token) => format!("o arquivo acaba cedo demais: deveria vir {}", expected(*token)),
    }
}

fn expected(token: Expected) -> &'static str {
    match token {
        Expected::Comma => "uma vírgula",
        Expected::MoreOfList => "um valor, uma vírgula ou ]",
        Expected::Colon => "um sinal de dois-pontos",
        Expected::EndOfFile => "o fim do arquivo",
        Expected::EndOfList => "]",
        Expected::EndOfObject => "}",
        Expected::Key => "um campo entre aspas duplas retas, ou }",
        Expected::Value => "um número, um texto entre aspas duplas retas, uma lista ou um objeto",
    }
}

fn value_wanted(wanted: Wanted) -> String {
    match wanted {
        Wanted::Object => "um objeto entre { }".into(),
        Wanted::List => "uma lista entre [ ]".into(),
        Wanted::Text => "um texto entre aspas".into(),
        Wanted::Wording => "um texto entre aspas, ou um texto por idioma entre { }".into(),
        Wanted::Flag => "true ou false".into(),
        Wanted::Whole { least, most } => format!("um número inteiro de {least} a {most}"),
        Wanted::Coordinate => "um número de pixels como 412 ou 412.5, dentro de ±10⁹".into(),
        Wanted::Length => "um número de pixels acima de 0, até 10⁹".into(),
        Wanted::Die => format!("um número de lados de 2 a {FACES}, ou uma lista de faces"),
    }
}

fn value_found(found: &Found) -> &str {
    match found {
        Found::Object => "um objeto",
        Found::List => "uma lista",
        Found::Written(value) => value,
    }
}

fn unknown_key(owner: Owner, key: &Unknown) -> String {
    let owner = match owner {
        Owner::Board => "no tabuleiro",
        Owner::Tile => "numa casa",
        Owner::Rules => "em \"rules\"",
        Owner::Action(kind) => &format!("numa ação {kind}"),
        Owner::Outcome => "num item de \"outcomes\"",
        Owner::Card => "numa carta",
        Owner::Question => "numa pergunta",
        Owner::Map => "num mapa",
        Owner::Prop => "num objeto",
        Owner::Area => "numa área",
    };
    let advice = match key.nearest() {
        (word, true) => format!("você quis dizer \"{word}\"?"),
        (_, false) => format!("remova-o (os campos conhecidos são {})", key.known()),
    };
    format!("campo desconhecido {} {owner}; {advice}", key.written)
}

fn unknown_name(of: NameOf, name: &Unknown) -> String {
    let what = match of {
        NameOf::TileType => "o tipo de casa",
        NameOf::Action => "a ação",
        NameOf::FinishRule => "a regra de chegada",
        NameOf::Meet => "a regra de encontro",
        NameOf::Minigame => "o jogo",
        NameOf::Light => "a luz",
        NameOf::Prop => "o objeto",
    };
    let advice = match name.nearest() {
        (word, true) => format!("você quis dizer \"{word}\"?"),
        (word, false) => format!("o nome mais parecido é \"{word}\" (use um destes: {})", name.known()),
    };
    format!("{what} {} não existe; {advice}", name.written)
}

fn picture(lack: Lack) -> &'static str {
    match lack {
        Lack::Garbled => "não está em base64 válido: embuta-a de novo",
        Lack::NoFile => "não foi achada: ponha-a ao lado do arquivo do tabuleiro",
        Lack::OutsideFolder => {
            "está fora da pasta do tabuleiro, e nunca é buscada: ponha-a ao lado do arquivo"
        }
        Lack::OtherFormat => "não é um arquivo PNG, JPEG ou WebP: salve-a num desses formatos",
    }
}
