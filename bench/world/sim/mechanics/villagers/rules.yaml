# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  friendship: { heart: 250, talk: 20, decay: 2, giftsADay: 1, giftsAWeek: 2, weekBonus: 10, birthday: 8 }
  giftPoints: { love: 80, like: 45, neutral: 20, dislike: -20, hate: -40 }
  giftQuality: [1, 1.1, 1.25, 1.25, 1.5] # by quality, for a gift that is loved or liked
