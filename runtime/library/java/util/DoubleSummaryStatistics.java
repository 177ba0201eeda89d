package java.util;

import assay.Machine;
import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** Kahan summation: how far rounding has taken the sum above the true one. */
    private double excess;
    /** Compensation turns a sum of like infinities into NaN, and this one stays right. */
    private double plainSum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public DoubleSummaryStatistics(long count, double min, double max, double sum) {
        if (count < 0) throw new IllegalArgumentException("Negative count value");
        if (count == 0) return;
        if (min > max) throw new IllegalArgumentException("Minimum greater than maximum");
        if (Double.isNaN(min + max + sum)) throw Machine.unsupported("summary statistics made from NaN");
        plainSum = sum;
        this.count = count;
        this.min = min;
        this.max = max;
        this.sum = sum;
    }

    public void accept(double value) {
        count++;
        plainSum += value;
        addCompensated(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        addCompensated(other.sum);
        addCompensated(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() { return count; }

    public final double getSum() {
        double total = sum - excess;
        return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : Machine.sumOf(total, min, max);
    }

    public final double getMin() { return min; }

    public final double getMax() { return max; }

    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }

    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}", getClass().getSimpleName(),
                count, getSum(), min, getAverage(), max);
    }

    private void addCompensated(double value) {
        double corrected = value - excess;
        double total = sum + corrected;
        excess = (total - sum) - corrected;
        sum = total;
    }
}
