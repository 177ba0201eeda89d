class A implements Comparable<A> {
    public int compareTo(A o) {
        return 0;
    }
}
class B extends A implements Comparable<B> {}
