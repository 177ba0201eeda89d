class A implements Cloneable {
    A f(A o) throws Exception {
        int[][] g = new int[0][].clone();
        return (A) o.clone();
    }
}
