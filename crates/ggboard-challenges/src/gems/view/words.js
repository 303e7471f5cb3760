// The sentences of Gems.

const en = {
  briefing: {
    room: "Line up three or more of a kind. You have 10 swaps and 45 seconds: chain reactions score most.",
    practice: "Score all you can in 30 swaps. Chain reactions score most, and four in a line leave a gem that clears its row.",
    touch: "Drag a gem onto its neighbour, or tap one and then the other.",
    keys: "Keys: arrows move, Enter picks a gem, an arrow then swaps it, and H finds a move.",
  },
  kinds: ["red diamond", "orange pearl", "yellow star", "green triangle", "blue square", "violet hexagon"],
  ways: ["up", "down", "left", "right"],
  charged: "{0} that clears its row",
  cell: "{0}, row {1}, column {2}",
  swaps: ". Swaps {0}",
  grid: "Gems",
  points: "points",
  left: "swaps left",
  chain: "Chain ×{0}",
  gained: "{0} points. Now {1}, with {2} swaps left.",
  noLine: "That makes no line.",
  redealt: "No moves: a new deal",
  over: "Out of swaps",
  scored: "{0} points",
};

/** @type {typeof en} */
const pt = {
  briefing: {
    room: "Alinhe três ou mais iguais. São 10 trocas e 45 segundos: reações em cadeia valem mais.",
    practice: "Faça o máximo de pontos em 30 trocas. Reações em cadeia valem mais, e quatro em linha deixam uma joia que limpa a fileira.",
    touch: "Arraste uma joia sobre a vizinha, ou toque em uma e depois na outra.",
    keys: "Teclas: as setas movem, Enter escolhe uma joia, uma seta então a troca, e H acha uma jogada.",
  },
  kinds: ["losango vermelho", "pérola laranja", "estrela amarela", "triângulo verde", "quadrado azul", "hexágono violeta"],
  ways: ["para cima", "para baixo", "para a esquerda", "para a direita"],
  charged: "{0} que limpa a fileira",
  cell: "{0}, linha {1}, coluna {2}",
  swaps: ". Troca {0}",
  grid: "Joias",
  points: "pontos",
  left: "trocas",
  chain: "Cadeia ×{0}",
  gained: "{0} pontos. Agora {1}, e restam {2} trocas.",
  noLine: "Assim não forma linha.",
  redealt: "Sem jogadas: joias novas",
  over: "Acabaram as trocas",
  scored: "{0} pontos",
};

export const WORDS = { en, pt };
