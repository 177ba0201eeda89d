import java.util.*;
import java.util.stream.*;

class Streams {
    record Order(String customer, int amount) {}

    /* @Test(1000) */
    static long run(int size) {
        long total = 0;
        for (int round = 0; round < size; round++) {
            List<Order> orders = IntStream.range(0, 1000).mapToObj(i -> new Order("c" + i % 37, i * 31 % 101)).toList();
            Map<String, Integer> sums = orders.stream().filter(order -> order.amount() > 10)
                .collect(Collectors.groupingBy(Order::customer, Collectors.summingInt(Order::amount)));
            total += sums.values().stream().sorted().limit(5).mapToInt(sum -> sum).sum();
            total += IntStream.range(0, 2000).filter(i -> i % 3 == 0).map(i -> i * i).sum();
        }
        return total;
    }
}
