class A implements Comparable<A> {
    public int compareTo(String o) {
        return 0;
    }
}
