using StardewValley.Menus;
using StardewValley.Objects;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>A player's dealings in items, each through the game's own routine, and none leaving an item on the cursor.</summary>
internal sealed class RealGoods : IGoods
{
    private readonly Action<Action> asOwner;

    /// <param name="asOwner">Runs a deed that a companion can do too, with the bag's owner as the game's player.</param>
    public RealGoods(Action<Action> asOwner) => this.asOwner = asOwner;

    private static Farmer Who => Game1.player;

    private static ShopMenu Shop => (ShopMenu)Game1.activeClickableMenu;

    public void Buy(int offer, int count)
    {
        ShopMenu shop = Shop;
        int goods = RealMenus.StockOf(shop).Count();
        if (offer >= goods)
        {
            RealServices.Buy(shop, offer - goods, count);
            return;
        }
        ISalable item = RealMenus.StockOf(shop).ElementAt(offer);
        // A purchase is at most one stack.
        while (count > 0 && Affordable(shop, item, count) is > 0 and int batch)
        {
            bool soldOut = Names.Purchase.Call(shop, item, null, batch, 0, 0) is true;
            if (soldOut)
            {
                shop.itemPriceAndStock.Remove(item);
                shop.forSale.Remove(item);
            }
            // A recipe is learned on the spot, and a purchase that was refused leaves nothing either.
            if (shop.heldItem is not GameItem bought) return;
            shop.heldItem = null;
            Who.addItemToInventoryBool(bought);
            count = soldOut ? 0 : count - batch;
        }
    }

    public Dictionary<string, Order> ReadOrders() => RealOrders.Read();

    public bool TrySell(int slot, int count)
    {
        ShopMenu shop = Shop;
        if (!shop.highlightItemToSell(Who.Items[slot])) return false;
        // A click sells the whole slot, so the rest of the stack stands aside for it.
        GameItem offered = Stacks.Split(Who.Items, slot, count);
        GameItem? kept = Who.Items[slot];
        Who.Items[slot] = offered;
        try
        {
            var button = shop.inventory.inventory[slot].bounds.Center;
            shop.receiveLeftClick(button.X, button.Y);
        }
        finally
        {
            if (kept is not null)
            {
                kept.Stack += Who.Items[slot]?.Stack ?? 0;
                Who.Items[slot] = kept;
            }
        }
        return true;
    }

    public void Ship(int slot, int count)
    {
        Farm farm = Game1.getFarm();
        // With separate wallets each farmer has a bin, and no night would empty a companion's.
        var bin = farm.getShippingBin(Who);
        asOwner(() => bin.Add(farm.lastItemShipped = Stacks.Split(Who.Items, slot, count)));
    }

    public void Store(int slot, int count, Point chest) => asOwner(() =>
    {
        Chest box = ChestAt(chest);
        int moved = Math.Min(count, Stacks.Room(box.GetItemsForPlayer(), box.GetActualCapacity(), Who.Items[slot]));
        if (moved > 0) box.addItem(Stacks.Split(Who.Items, slot, moved));
    });

    public void Withdraw(int index, int count, Point chest) => asOwner(() =>
    {
        Chest box = ChestAt(chest);
        box.clearNulls();
        int moved = Math.Min(count, Room(box.GetItemsForPlayer()[index]));
        if (moved > 0) Who.addItemToInventoryBool(Stacks.Split(box.GetItemsForPlayer(), index, moved));
        box.clearNulls();
    });

    public void Load(int slot, Point machine) => asOwner(() => RealMachines.Load(Who, slot, machine));

    public IReadOnlyList<Need> BatchOf(int slot, Point machine)
    {
        IReadOnlyList<Need> batch = Array.Empty<Need>();
        asOwner(() => batch = RealMachines.BatchOf(Who, slot, machine));
        return batch;
    }

    public void Craft(string recipe)
    {
        var plan = new CraftingRecipe(recipe, Recipes.IsDish(recipe));
        if (!plan.doesFarmerHaveIngredientsInInventory()) return;
        GameItem made = plan.createItem();
        // The ingredients may free the slot that the result needs, so room is known only once they are gone.
        var before = Who.Items.Select(item => (Item: item, Count: item?.Stack ?? 0)).ToList();
        plan.consumeIngredients(null);
        if (Room(made) < made.Stack)
        {
            for (int slot = 0; slot < before.Count; slot++)
            {
                if (before[slot].Item is { } item) (item.Stack, Who.Items[slot]) = (before[slot].Count, item);
            }
            return;
        }
        Who.NotifyQuests(quest => quest.OnRecipeCrafted(plan, made));
        if (plan.isCookingRecipe)
        {
            Who.cookedRecipe(made.ItemId);
            Game1.stats.checkForCookingAchievements();
        }
        else
        {
            Who.craftingRecipes[recipe] += plan.numberProducedPerCraft;
            Game1.stats.checkForCraftingAchievements();
        }
        Who.addItemToInventoryBool(made);
    }

    public void Give(int slot, string villager)
    {
        Bags.TakeInHand(Who, slot);
        Who.currentLocation.getCharacterFromName(villager).checkAction(Who, Who.currentLocation);
    }

    public bool TryDiscard(int slot, int count)
    {
        bool allowed = false;
        asOwner(() =>
        {
            allowed = Who.Items[slot].canBeTrashed();
            if (allowed) Utility.trashItem(Stacks.Split(Who.Items, slot, count));
        });
        return allowed;
    }

    private static Chest ChestAt(Point tile) => (Chest)Who.currentLocation.objects[tile.ToVector()];

    private static int Room(ISalable item) => Stacks.Room(Who.Items, Who.MaxItems, item);

    private static int Affordable(ShopMenu shop, ISalable item, int wanted)
    {
        ItemStockInformation stock = shop.itemPriceAndStock[item];
        int paidFor = stock.Price > 0 ? ShopMenu.getPlayerCurrencyAmount(Who, shop.currency) / stock.Price : wanted;
        int fitting = item.IsRecipe ? 1 : Math.Min(Room(item), Math.Max(1, item.maximumStackSize())) / Math.Max(1, item.Stack);
        return new[] { wanted, stock.Stock, paidFor, fitting }.Min();
    }
}
