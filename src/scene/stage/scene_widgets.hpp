#pragma once

#include "ui/widget_layer.hpp"

namespace parlor::detail {

/// A scene's hold on its layer of retained widgets. The UI owns the layer, and either may end first.
class SceneWidgets {
public:
    SceneWidgets() = default;
    SceneWidgets(const SceneWidgets&) = delete;
    SceneWidgets& operator=(const SceneWidgets&) = delete;
    ~SceneWidgets() { discard(); }

    /// Returns null until the scene has asked for its widgets, and once the UI has gone.
    WidgetLayer* layer() const { return lifetime_.expired() ? nullptr : layer_; }

    void hold(WidgetLayer& layer) {
        layer_ = &layer;
        lifetime_ = layer.watch_lifetime();
        layer.set_mode(mode_);
    }

    void set_mode(WidgetLayer::Mode mode) {
        mode_ = mode;
        if (layer() != nullptr) layer_->set_mode(mode);
    }

    void discard() {
        if (layer() != nullptr) layer_->discard();
        lifetime_ = {};
    }

private:
    WidgetLayer* layer_ = nullptr;
    LifetimeWatch lifetime_;
    WidgetLayer::Mode mode_ = WidgetLayer::Mode::active;
};

}  // namespace parlor::detail
