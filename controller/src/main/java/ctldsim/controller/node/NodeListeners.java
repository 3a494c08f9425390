package ctldsim.controller.node;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Those who are told of changes to nodes. Only the {@link NodeTable} tells them. */
public final class NodeListeners {
  private final List<Consumer<Node>> ofChanges = new ArrayList<>();
  private final List<Consumer<Node>> ofStatus = new ArrayList<>();
  private final List<Consumer<Node>> ofRoom = new ArrayList<>();
  private final List<Runnable> ofDescriptions = new ArrayList<>();
  private final List<MembershipListener> ofMembership = new ArrayList<>();

  NodeListeners() {}

  /** Tells {@code listener} of every change of a node's status or usage. */
  public void onChange(Consumer<Node> listener) {
    ofChanges.add(listener);
  }

  /** Tells {@code listener} of every change of a node's status. */
  public void onStatus(Consumer<Node> listener) {
    ofStatus.add(listener);
  }

  /** Tells {@code listener} whenever a node may have room for a job that it had none for. */
  public void onRoom(Consumer<Node> listener) {
    ofRoom.add(listener);
  }

  /** Tells {@code listener} whenever the {@link NodeTable#descriptionVersion} changes. */
  public void onDescriptions(Runnable listener) {
    ofDescriptions.add(listener);
  }

  public void onMembership(MembershipListener listener) {
    ofMembership.add(listener);
  }

  // This and the next run for each node of each job, and so make no iterator.
  void changed(Node node) {
    for (int place = 0; place < ofChanges.size(); place++) {
      ofChanges.get(place).accept(node);
    }
  }

  void mayHaveRoom(Node node) {
    for (int place = 0; place < ofRoom.size(); place++) {
      ofRoom.get(place).accept(node);
    }
  }

  void statusChanged(Node node) {
    ofStatus.forEach(listener -> listener.accept(node));
  }

  void descriptionsChanged() {
    ofDescriptions.forEach(Runnable::run);
  }

  void added(Node node) {
    ofMembership.forEach(listener -> listener.added(node));
  }

  void removed(Node node) {
    ofMembership.forEach(listener -> listener.removed(node));
  }

  void regroup() {
    ofMembership.forEach(MembershipListener::regroup);
  }
}
