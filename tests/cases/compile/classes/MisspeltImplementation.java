class A implements Runnable {
    @Override public void runn() {}
}
