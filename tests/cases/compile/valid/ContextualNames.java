class A {
    int record, var, sealed, permits, when, module;
    void record(int yield) {
        var = record + yield;
    }
}
