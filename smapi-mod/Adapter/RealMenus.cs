using StardewValley.Menus;

namespace StardewBench.Adapter;

/// <summary>Each of the game's menus as the core sees one: when it takes a click, what it says, and what a click does.</summary>
internal static class RealMenus
{
    private static readonly string[] NoChoices = Array.Empty<string>();

    public static IMenu? Open() => Game1.activeClickableMenu switch
    {
        DialogueBox box => Dialogue(box),
        LetterViewerMenu letter => Letter(letter),
        ShopMenu shop => Shop(shop),
        MineElevatorMenu lift => Lift(lift),
        LevelUpMenu { isProfessionChooser: true } levelUp => Professions(levelUp),
        LevelUpMenu levelUp => Other(levelUp, levelUp.isActive && levelUp.CanReceiveInput(), levelUp.okButtonClicked),
        // The night's save runs inside these two, so neither is ever closed by force.
        ShippingMenu shipping => Other(
            shipping,
            Names.ShippingIntro.Get<int>(shipping) <= 0 && !Names.ShippingOutro.Get<bool>(shipping),
            () => Names.ShippingOk.Call(shipping)),
        SaveGameMenu saving => Other(saving, ready: false, () => { }),
        // What a knock-out cost. Only its button lets the cutscene go on.
        ItemListMenu losses => Other(losses, losses.readyToClose(), () => losses.receiveLeftClick(losses.okButton.bounds.Center.X, losses.okButton.bounds.Center.Y)),
        NamingMenu naming => Other(naming, ready: true, () => AcceptName(naming)),
        { } menu => Other(menu, menu.readyToClose(), () => menu.exitThisMenu()),
        null => Game1.currentMinigame is { } minigame && !Game1.eventUp ? Other(minigame, ready: true, QuitMinigame) : null,
    };

    /// <summary>Without what the farmer has just sold: buying that back would let one item be sold again and again.</summary>
    public static IEnumerable<ISalable> StockOf(ShopMenu shop) => shop.forSale.Where(item => !shop.buyBackItems.Contains(item));

    private static View Shop(ShopMenu shop)
    {
        Offer[] offers = StockOf(shop)
            .Select(item => new Offer(item is StardewValley.Item { IsRecipe: true } recipe ? $"{recipe.BaseName} Recipe" : item.Name, shop.itemPriceAndStock[item].Price, item.IsRecipe ? OfferKind.Recipe : null))
            .Concat(RealServices.At(shop).Select(service => service.Offer))
            .ToArray();
        return new(shop.safetyTimer <= 0 && shop.readyToClose(), new(MenuKind.Shop, shop.ShopId, NoChoices, offers), () => shop.exitThisMenu());
    }

    /// <summary>Each button is named for its floor.</summary>
    private static View Lift(MineElevatorMenu lift)
    {
        void Press(int stop) => lift.receiveLeftClick(lift.elevators[stop].bounds.Center.X, lift.elevators[stop].bounds.Center.Y);
        var record = new Menu(MenuKind.Other, Mines.LiftMenu, lift.elevators.Select(button => button.name).ToArray(), null);
        return new(lift.readyToClose(), record, () => lift.exitThisMenu(), Press);
    }

    private static View Dialogue(DialogueBox box)
    {
        void Click(int response)
        {
            // A click on a page that is still being typed only finishes the typing.
            box.finishTyping();
            // Hovering sets this for a player, and a click takes whichever response it names.
            box.selectedResponse = response;
            box.receiveLeftClick(0, 0);
        }
        string[] choices = box.isQuestion ? box.responses.Select(response => response.responseText).ToArray() : NoChoices;
        var record = new Menu(box.isQuestion ? MenuKind.Question : MenuKind.Dialogue, box.getCurrentString() ?? "", choices, null);
        return new(!box.transitioning && box.safetyTimer <= 0, record, () => Click(-1), Click);
    }

    /// <summary>Closing it this way takes its attachments and accepts its quest.</summary>
    private static View Letter(LetterViewerMenu letter) =>
        new(letter.scale >= 1, new(MenuKind.Letter, string.Join("\n", letter.mailMessage).Replace('^', '\n'), NoChoices, null), () => letter.exitThisMenu());

    /// <summary>This menu reads the mouse itself and has no method for a choice, so the choice's effects are made here.</summary>
    private static View Professions(LevelUpMenu menu)
    {
        List<int> professions = Names.Professions.Get<List<int>>(menu);
        void Choose(int index)
        {
            Game1.player.professions.Add(professions[index]);
            menu.getImmediateProfessionPerk(professions[index]);
            menu.RemoveLevelFromLevelList();
            menu.isActive = menu.informationUp = menu.isProfessionChooser = false;
        }
        var record = new Menu(MenuKind.Question, nameof(LevelUpMenu), professions.Select(RealGrounds.NameOfProfession).ToArray(), null);
        return new(menu.isActive && menu.CanReceiveInput() && professions.Count > 0, record, () => { }, Choose);
    }

    private static View Other(object menu, bool ready, Action proceed) => new(ready, new(MenuKind.Other, menu.GetType().Name, NoChoices, null), proceed);

    private static void AcceptName(NamingMenu menu)
    {
        if (string.IsNullOrWhiteSpace(menu.textBox.Text)) menu.textBox.Text = StardewValley.Dialogue.randomName();
        menu.textBoxEnter(menu.textBox);
    }

    private static void QuitMinigame()
    {
        if (Game1.currentMinigame.forceQuit()) Game1.currentMinigame = null;
    }

    private sealed record View(bool Ready, Menu Record, Action OnProceed, Action<int>? OnChoose = null) : IMenu
    {
        public Menu Read() => Record;

        public void Choose(int index) => OnChoose?.Invoke(index);

        public void Proceed() => OnProceed();
    }
}
