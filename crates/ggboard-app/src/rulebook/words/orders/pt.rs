//! In Portuguese.

use super::catalogue::Orders;

pub(super) static WORDS: Orders = Orders {
    or: " ou ",
    range: "{0} a {1}",
    one_tile: "uma casa",
    tiles: "{0} casas",
    one_turn: "uma rodada",
    turns: "{0} rodadas",
    ahead_to: "Avance para a casa {0}.",
    back_to: "Volte para a casa {0}.",
    ahead_by: "Avance {0}.",
    back_by: "Volte {0}.",
    then_again: " Depois jogue de novo.",
    to_start: "Volte ao início.",
    miss: "Fique {0} sem jogar.",
    again: "Jogue de novo.",
    path: "Jogue mais uma vez para ver aonde vai.",
    jail: "Você não sai daí até tirar {1}, por no máximo {0}.",
    draw: "Tire uma carta e faça o que ela diz.",
    draw_from: "Tire uma carta de “{0}” e faça o que ela diz.",
    swap: "Escolha um rival e troque de lugar com ele.",
    push: "Escolha um rival para voltar {0}.",
    question: "Responda a uma pergunta.",
    surprise: "Uma surpresa!",
    challenge: "Todos jogam um minijogo.",
};
