// This takes javac exponential time.
class A {
    void f(int n) {
        int v0; while (n > 0) {
        int v1; while (n > 0) {
        int v2; while (n > 0) {
        int v3; while (n > 0) {
        int v4; while (n > 0) {
        int v5; while (n > 0) {
        int v6; while (n > 0) {
        int v7; while (n > 0) {
        int v8; while (n > 0) {
        int v9; while (n > 0) {
        int v10; while (n > 0) {
        int v11; while (n > 0) {
        int v12; while (n > 0) {
        int v13; while (n > 0) {
        int v14; while (n > 0) {
        int v15; while (n > 0) {
        int v16; while (n > 0) {
        int v17; while (n > 0) {
        int v18; while (n > 0) {
        int v19; while (n > 0) {
        int v20; while (n > 0) {
        int v21; while (n > 0) {
        int v22; while (n > 0) {
        int v23; while (n > 0) {
        int v24; while (n > 0) {
        int v25; while (n > 0) {
        int v26; while (n > 0) {
        int v27; while (n > 0) {
        int v28; while (n > 0) {
        int v29; while (n > 0) {
        int v30; while (n > 0) {
        int v31; while (n > 0) {
        int v32; while (n > 0) {
        int v33; while (n > 0) {
        int v34; while (n > 0) {
        int v35; while (n > 0) {
        int v36; while (n > 0) {
        int v37; while (n > 0) {
        int v38; while (n > 0) {
        int v39; while (n > 0) {
        v39 = 1; }
        v38 = 1; }
        v37 = 1; }
        v36 = 1; }
        v35 = 1; }
        v34 = 1; }
        v33 = 1; }
        v32 = 1; }
        v31 = 1; }
        v30 = 1; }
        v29 = 1; }
        v28 = 1; }
        v27 = 1; }
        v26 = 1; }
        v25 = 1; }
        v24 = 1; }
        v23 = 1; }
        v22 = 1; }
        v21 = 1; }
        v20 = 1; }
        v19 = 1; }
        v18 = 1; }
        v17 = 1; }
        v16 = 1; }
        v15 = 1; }
        v14 = 1; }
        v13 = 1; }
        v12 = 1; }
        v11 = 1; }
        v10 = 1; }
        v9 = 1; }
        v8 = 1; }
        v7 = 1; }
        v6 = 1; }
        v5 = 1; }
        v4 = 1; }
        v3 = 1; }
        v2 = 1; }
        v1 = 1; }
        v0 = 1; }
    }
}
