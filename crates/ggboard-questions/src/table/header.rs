//! Knows a header by its words, in English or Portuguese.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::row::{Role, Row};

/// A longer cell is a sentence, not a title.
const TITLE_WORDS: usize = 5;

const QUESTION: &str =
    "question questions prompt front term pergunta perguntas questao questoes enunciado frente termo";
const OPTION: &str = "option choice alternative answer opcao alternativa resposta";
const ANSWER: &str = "answer answers back definition resposta respostas verso definicao";
const NUMBER: &str = "# no n nr num number id numero";

/// The first that has one of a title's words decides.
const TELLING: [(Role, &str); 7] = [
    (Role::Kind, "type tipo"),
    (Role::Explanation, "explanation feedback rationale explicacao justificativa comentario"),
    (Role::Picture, "image picture imagem figura foto"),
    (Role::Seconds, "time timer seconds tempo segundos"),
    (Role::Wrong, "incorrect wrong distractor errada erradas incorreta incorretas incorrecta distrator"),
    (Role::Key, "correct right key solution correta corretas correto correcta certa certas gabarito solucao"),
    (Role::Topic, "topic category subject tema topico assunto categoria materia"),
];

/// In lower case and without accents, up to where a template's advice begins. `Answer1` is two words.
fn words(title: &str) -> Vec<String> {
    let title = title.trim().split(['(', '–', '—', '[']).next().unwrap_or_default();
    let title = title.split(" - ").next().unwrap_or_default();
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in title.chars().take(200).nfkd().filter(|&c| !is_combining_mark(c)) {
        if c.is_numeric() != last.is_numeric() || (c.is_uppercase() && last.is_lowercase()) || c == '#' {
            spaced.push(' ');
        }
        spaced.extend(if c.is_alphanumeric() || c == '#' { c } else { ' ' }.to_lowercase());
        last = c;
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// The digit or letter with which a title such as `Option B` ends.
pub(super) fn counter(title: &str) -> Option<char> {
    words(title).last()?.parse().ok().filter(|c| matches!(c, '1'..='9' | 'a'..='j'))
}

fn role(title: &str) -> Role {
    let words = words(title);
    let has = |list: &str| list.split(' ').any(|known| words.iter().any(|word| word == known));
    let is_counted = counter(title).is_some();
    let has_digits = words.iter().any(|word| word.contains(char::is_numeric));
    match TELLING.iter().find(|(_, list)| has(list)) {
        _ if words.len() > TITLE_WORDS => Role::Unused,
        // Kahoot and Blooket say so, and mean numbers.
        Some((Role::Key, _)) if has(NUMBER) || has("letter letra") || title.contains("(s)") => Role::Place,
        Some(&(role, _)) => role,
        None if has(QUESTION) && !has(NUMBER) && !has_digits && !title.contains('?') => Role::Question,
        None if is_counted && (has(OPTION) || (words.len() == 1 && !has_digits)) => Role::Option,
        None if has(ANSWER) && !has_digits => Role::Key,
        None => Role::Unused,
    }
}

/// How many columns this row names, if it is a header: one with a question and an answer. Otherwise 0.
pub(crate) fn known_columns(cells: &[String]) -> usize {
    let roles: Vec<_> = cells.iter().map(|cell| role(cell)).filter(|&role| role != Role::Unused).collect();
    let options = roles.iter().filter(|&&role| role == Role::Option).count();
    let has_answers = options > 1 || roles.iter().any(|role| matches!(role, Role::Key | Role::Place));
    if roles.contains(&Role::Question) && has_answers { roles.len() } else { 0 }
}

pub(super) fn roles(header: &Row, body: &[Row]) -> Vec<Role> {
    let mut roles: Vec<_> = header.cells.iter().map(|cell| role(cell)).collect();
    // "Questão" may number the rows, beside "Enunciado".
    let asking: Vec<_> = (0..roles.len()).filter(|&column| roles[column] == Role::Question).collect();
    let fullest =
        asking.iter().max_by_key(|&&column| body.iter().map(|row| row.cell(column).len()).sum::<usize>());
    asking.iter().filter(|&column| Some(column) != fullest).for_each(|&column| roles[column] = Role::Unused);
    // Options may be titled by their numbers alone.
    let numbers = Vec::from_iter(
        (1..).map_while(|number: u8| header.cells.iter().position(|cell| cell.trim() == number.to_string())),
    );
    if numbers.len() > 1 && !roles.contains(&Role::Option) {
        numbers.into_iter().for_each(|column| roles[column] = Role::Option);
    }
    if !roles.contains(&Role::Option) {
        roles
            .iter_mut()
            .filter(|role| matches!(role, Role::Key | Role::Place))
            .for_each(|role| *role = Role::Right);
    } else if roles.contains(&Role::Kind) && roles.contains(&Role::Seconds) {
        // Wayground's template.
        roles.iter_mut().filter(|role| **role == Role::Key).for_each(|role| *role = Role::Place);
    }
    roles
}

/// The rows of a template's advice under its header.
pub(super) fn instructions(body: &[Row]) -> usize {
    let advises = |cell: &&String| {
        ["(required", "(optional", "(obrigat", "(opcional"].iter().any(|mark| cell.contains(mark))
    };
    usize::from(body.first().is_some_and(|row| row.cells.iter().filter(advises).count() > 1))
}

/// Whether a type of question means that its options are the answers that may be typed.
pub(super) fn is_typed(kind: &str) -> bool {
    words(kind)
        .iter()
        .any(|word| ["blank", "fill", "typed", "short", "lacuna", "preencher"].contains(&word.as_str()))
}
