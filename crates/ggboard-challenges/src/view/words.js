// The sentences of practice.

const en = {
  close: "Close",
  help: "How to play, and a new game",
  play: "Play",
  again: "Play again",
  goOn: "Go on playing",
  anew: "Give this game up and start anew",
  best: "Best: {0}",
  newBest: "A new best!",
  notKept: "This browser keeps nothing, so your best will be forgotten.",
  match: "A match on this device",
  startMatch: "Start the match",
  endForMatch: "Give this game up and start the match",
  player: "Player {0}",
  bot: "Bot {0}",
  person: "A person",
  easy: "Easy bot",
  expert: "Expert bot",
  nobody: "Nobody",
};

/** @type {typeof en} */
const pt = {
  close: "Fechar",
  help: "Como jogar, e um jogo novo",
  play: "Jogar",
  again: "Jogar de novo",
  goOn: "Continuar jogando",
  anew: "Desistir deste jogo e começar outro",
  best: "Recorde: {0}",
  newBest: "Novo recorde!",
  notKept: "Este navegador não guarda nada, então seu recorde será esquecido.",
  match: "Uma partida neste aparelho",
  startMatch: "Começar a partida",
  endForMatch: "Desistir deste jogo e começar a partida",
  player: "Jogador {0}",
  bot: "Robô {0}",
  person: "Uma pessoa",
  easy: "Robô fácil",
  expert: "Robô craque",
  nobody: "Ninguém",
};

export const WORDS = { en, pt };
