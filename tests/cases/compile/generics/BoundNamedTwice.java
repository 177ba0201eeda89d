class Both<T extends Runnable & Runnable> {}
