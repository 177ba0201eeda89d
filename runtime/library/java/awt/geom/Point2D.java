package java.awt.geom;

import assay.Machine;
import java.io.Serializable;

public abstract class Point2D implements Cloneable {
    protected Point2D() {}

    public abstract double getX();

    public abstract double getY();

    public abstract void setLocation(double x, double y);

    public void setLocation(Point2D other) { setLocation(other.getX(), other.getY()); }

    public static double distanceSq(double fromX, double fromY, double toX, double toY) {
        return (toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY);
    }

    public static double distance(double fromX, double fromY, double toX, double toY) {
        return Math.sqrt(distanceSq(fromX, fromY, toX, toY));
    }

    public double distanceSq(double x, double y) { return distanceSq(getX(), getY(), x, y); }

    public double distanceSq(Point2D other) { return distanceSq(other.getX(), other.getY()); }

    public double distance(double x, double y) { return distance(getX(), getY(), x, y); }

    public double distance(Point2D other) { return distance(other.getX(), other.getY()); }

    public Object clone() { return Machine.copyOf(this); }

    public boolean equals(Object other) {
        return other instanceof Point2D point && getX() == point.getX() && getY() == point.getY();
    }

    public int hashCode() {
        return Long.hashCode(
                java.lang.Double.doubleToLongBits(getX()) ^ 31 * java.lang.Double.doubleToLongBits(getY()));
    }

    public static class Double extends Point2D implements Serializable {
        public double x;
        public double y;

        public Double() {}

        public Double(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public double getX() { return x; }

        public double getY() { return y; }

        public void setLocation(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }
    }
}
