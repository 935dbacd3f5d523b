"""What a styled layer draws."""

from qgis.core import QgsExpressionContextUtils, QgsRenderContext


def symbols(layer):
    """Return a copy of the symbol that each feature gets."""
    context, renderer, found = QgsRenderContext(), layer.renderer(), []
    context.expressionContext().appendScopes(
        QgsExpressionContextUtils.globalProjectLayerScopes(layer)
    )
    renderer.startRender(context, layer.fields())
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        found.append(renderer.symbolForFeature(feature, context).clone())
    renderer.stopRender(context)
    return found
