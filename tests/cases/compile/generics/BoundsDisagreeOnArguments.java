class Both<T extends String & Comparable<Integer>> {}
