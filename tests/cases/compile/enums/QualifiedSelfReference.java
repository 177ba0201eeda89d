enum Move {
    ROCK(Move.ROCK);
    Move(Move beats) {}
}
