//! A file's troubles in Portuguese.

use ggboard_rules::limits::{FILE_BYTES_V2, MESSAGE_CHARS, OPTIONS, QUESTION_SECONDS, QUESTIONS};

use super::{Cause, Note, Refusal, quoted};

pub(super) fn refusal(refusal: &Refusal) -> String {
    let mib = FILE_BYTES_V2 >> 20;
    match refusal {
        Refusal::TooLarge => format!("o arquivo passa do limite de {mib} MiB"),
        Refusal::UnpacksTooLarge => format!("a planilha, descompactada, passa do limite de {mib} MiB"),
        Refusal::TooManyCells => {
            format!(
                "o arquivo tem muito mais linhas ou colunas do que pede o limite de {QUESTIONS} perguntas"
            )
        }
        Refusal::TooManyQuestions => format!("o arquivo passa do limite de {QUESTIONS} perguntas; divida-o"),
        Refusal::OldOrLocked => {
            "o arquivo é um .xls antigo ou tem senha; salve-o como .xlsx ou CSV, sem senha".into()
        }
        Refusal::Damaged => {
            "o arquivo está danificado, ou não é uma planilha; salve-o como .xlsx, .ods ou CSV".into()
        }
        Refusal::NotText => "o arquivo não é texto nem planilha; copie as perguntas e cole-as".into(),
        Refusal::BadJson(line) => format!("o JSON tem um erro na linha {line}"),
        Refusal::OtherJson => "o JSON não tem uma lista \"results\" nem \"questions\"".into(),
    }
}

pub(super) fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoText => "falta a pergunta".into(),
        Cause::NoAnswer => "falta a resposta certa".into(),
        Cause::NoOptions => "faltam as alternativas ou a resposta".into(),
        Cause::UnknownKey(key) => {
            format!(
                "a resposta certa {} não é o texto, a letra nem o número (desde 1) de uma alternativa",
                quoted(key)
            )
        }
        Cause::AmbiguousKey(key) => {
            format!(
                "a resposta certa {} é o texto de uma alternativa e o número ou a letra de outra",
                quoted(key)
            )
        }
        Cause::TooManyOptions(count) => format!("há {count} alternativas, e o limite é {OPTIONS}"),
        Cause::TooLong(chars) => format!("um texto tem {chars} caracteres, e o limite é {MESSAGE_CHARS}"),
        Cause::ExtraCells => {
            "há mais células que no cabeçalho; ponha entre aspas o texto que contém o separador".into()
        }
        Cause::BrokenCell(error) => format!("uma célula mostra o erro {}", quoted(error)),
        Cause::Matching => "perguntas de associação não podem ser jogadas".into(),
        Cause::Range => "um intervalo de números não pode ser jogado; dê um só número".into(),
        Cause::SeveralGaps => "uma pergunta com várias lacunas não pode ser jogada".into(),
        Cause::OpenBrace => "as respostas abrem com { e nunca fecham".into(),
    }
}

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::GuessedColumns => {
            "não há cabeçalho, e as colunas foram deduzidas; confira as respostas certas".into()
        }
        Note::CountedFromZero => "os números das respostas certas foram contados desde 0".into(),
        Note::UnusedColumn(name) => format!("a coluna {} não é usada", quoted(name)),
        Note::UnusedSheet(name) => {
            format!("a aba {} está oculta ou não tem cabeçalho, e não foi lida", quoted(name))
        }
        Note::AllRight => "nenhuma alternativa é errada; por isso a resposta é digitada".into(),
        Note::BadSeconds(time) => {
            format!("o tempo {} não é de 1 a {QUESTION_SECONDS} segundos; vale o habitual", quoted(time))
        }
        Note::PictureLeftOut => "a imagem não está dentro do arquivo, e fica de fora".into(),
    }
}
