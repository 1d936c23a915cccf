namespace StardewBench.Core;

public static class Shops
{
    /// <summary>The geode that was opened between two looks at a player: one on offer left the bag, and was paid for.</summary>
    public static string? Cracked(Player was, Player now, IReadOnlyDictionary<string, int> bagChange) => now.Money >= was.Money
        ? null
        : was.Menu?.Offers?.Where(offer => offer.Kind == OfferKind.Geode).Select(offer => offer.Needs?[0].Name).FirstOrDefault(geode => geode is not null && bagChange.GetValueOrDefault(geode) < 0);
}

public sealed partial record BackpackEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}

public sealed partial record OrderEdit
{
    internal override void Apply(IGame game) => game.Editor.Apply(this);
}
