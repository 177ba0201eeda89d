class Garbage {
    interface Shape { double area(); }

    record Square(double side) implements Shape {
        public double area() { return side * side; }
    }

    record Pair(Shape first, Shape second) implements Shape {
        public double area() { return first.area() + second.area(); }
    }

    /* @Test(5000) */
    static double run(int size) {
        double total = 0;
        for (int round = 0; round < size; round++) total += tree(10).area();
        return total;
    }

    static Shape tree(int depth) { return depth == 0 ? new Square(0.5) : new Pair(tree(depth - 1), tree(depth - 1)); }
}
