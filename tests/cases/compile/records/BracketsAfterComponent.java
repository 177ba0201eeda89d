record Marks(int values[]) {}
