using System.Runtime.CompilerServices;
using StardewValley.Internal;
using StardewValley.Menus;
using StardewValley.Tools;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>An offer that the game makes outside its shop menu. Deliver takes the items that it needs, and is false if nothing came of it.</summary>
internal sealed record Service(Offer Offer, Func<bool> Deliver);

/// <summary>The services that follow a shop's goods in its offers. The game's own menus for them work by the cursor.</summary>
internal static class RealServices
{
    private const int UpgradeDays = 2;
    private const int GeodePrice = 25;

    /// <summary>An open menu is read on every tick, and its services change only with a purchase.</summary>
    private static readonly ConditionalWeakTable<ShopMenu, Service[]> Listed = new();

    private static Farmer Who => Game1.player;

    public static Service[] At(ShopMenu shop) => Listed.GetValue(shop, open => Of(open.ShopId).ToArray());

    public static void Buy(ShopMenu shop, int index, int count)
    {
        string name = At(shop)[index].Offer.Name;
        for (; count > 0; count--)
        {
            if (At(shop).FirstOrDefault(one => one.Offer.Name == name) is not { } service || Who.Money < service.Offer.Price || !service.Deliver()) return;
            Who.Money -= service.Offer.Price;
            Listed.Remove(shop);
        }
    }

    public static void Widen(int slots)
    {
        if (slots > Who.MaxItems) Who.increaseBackpackSize(slots - Who.MaxItems);
    }

    private static IEnumerable<Service> Of(string shop) => shop switch
    {
        "SeedShop" => Backpacks(),
        "Blacksmith" => Upgrades().Concat(Geodes()),
        "Saloon" => new[] { Handing("Joja Cola", 75, () => ItemRegistry.Create("(O)167"), () => { }) },
        "Joja" => Projects(),
        _ => Array.Empty<Service>(),
    };

    private static Service Always(Offer offer, Action deed) => new(offer, () =>
    {
        deed();
        return true;
    });

    private static Service Handing(string name, int price, Func<GameItem> make, Action then) => new(new(name, price), () =>
    {
        GameItem item = make();
        if (!Who.couldInventoryAcceptThisItem(item)) return false;
        then();
        return Who.addItemToInventoryBool(item);
    });

    private static IEnumerable<Service> Backpacks()
    {
        if (Who.MaxItems < 24) yield return Always(new("Large Pack", 2000, OfferKind.Backpack), () => Widen(24));
        else if (Who.MaxItems < 36) yield return Always(new("Deluxe Pack", 10_000, OfferKind.Backpack), () => Widen(36));
    }

    private static IEnumerable<Service> Upgrades()
    {
        if (Who.toolBeingUpgraded.Value is { } left)
        {
            if (Who.daysLeftForToolUpgrade.Value <= 0) yield return Handing(Bags.Describe(left).Name, 0, () => left, () => Who.toolBeingUpgraded.Value = null);
            yield break;
        }
        foreach ((ISalable salable, ItemStockInformation stock) in ShopBuilder.GetShopStock("ClintUpgrade"))
        {
            if (salable is not (Tool tool and (Axe or Pickaxe or Hoe or WateringCan)) || stock is not { TradeItem: { } bar, TradeItemCount: { } bars }) continue;
            if (Who.Items.OfType<Tool>().FirstOrDefault(held => held.GetType() == tool.GetType() && held.UpgradeLevel == tool.UpgradeLevel - 1) is not { } old) continue;
            Cost[] needs = { new(Bags.Describe(old).Name, 1), new(ItemRegistry.GetDataOrErrorItem(bar).InternalName, bars) };
            yield return new(new(Bags.Describe(tool).Name, stock.Price, OfferKind.Order, needs), () =>
            {
                if (!Who.Items.ContainsId(bar, bars)) return false;
                Who.Items.ReduceId(bar, bars);
                Who.removeItemFromInventory(old);
                tool.UpgradeFrom(old);
                Who.toolBeingUpgraded.Value = tool;
                Who.daysLeftForToolUpgrade.Value = UpgradeDays;
                return true;
            });
        }
    }

    private static IEnumerable<Service> Geodes() => Who.Items
        .Where(item => item?.QualifiedItemId is "(O)535" or "(O)536" or "(O)537" or "(O)749")
        .DistinctBy(geode => geode.QualifiedItemId)
        .Select(geode => new Service(new($"Open {geode.Name}", GeodePrice, OfferKind.Geode, new Cost[] { new(geode.Name, 1) }), () =>
        {
            if (Who.freeSpotsInInventory() == 0 && geode.Stack > 1) return false;
            GameItem one = Stacks.Split(Who.Items, Who.Items.IndexOf(geode), 1);
            Game1.stats.GeodesCracked++;
            Who.addItemToInventoryBool(Utility.getTreasureFromGeode(one));
            return true;
        }));

    /// <summary>One a day, the membership first. A room that the bundles have restored needs no project.</summary>
    private static IEnumerable<Service> Projects()
    {
        Dictionary<string, Order> orders = RealOrders.Read();
        if (RealOrders.Joja.Any(work => orders.GetValueOrDefault(work.Name)?.Due is not null)) return Array.Empty<Service>();
        return RealOrders.Joja
            .Where(work => !work.Flags.Any(Who.hasOrWillReceiveMail) && (work.Name == RealOrders.Membership || orders.ContainsKey(RealOrders.Membership)))
            .Select(work => Always(new(work.Name, work.Price, OfferKind.Order), () => RealOrders.Place(work.Name, 1)));
    }
}
