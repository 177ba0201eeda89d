class Mine extends chains.Chain {
    Node first;
}
