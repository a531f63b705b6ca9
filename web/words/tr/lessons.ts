import type { lessons as english } from '../en/lessons.js';

export const lessons: Record<keyof typeof english, string> = {
  'lessons.title': 'Dersler',
  'lessons.heading': 'Baytlar nasıl şekle dönüşür?',
  'lessons.lead':
    'glTF geometrisi üzerine yedi kısa ders. Her fikrin yanında çevirip bozabileceğiniz, sonra da düzeltebileceğiniz gerçek bir dosya var. İlkinden başlayın; merak etmeniz yeterli.',
  'lessons.vertices': 'Vertex Alanı Laboratuvarı',
  'lessons.vertices.about': 'Dört satır sayı önce noktalara, sonra bir üçgene ve bir zemine dönüşüyor.',
  'lessons.vertices.lead':
    'Her 3B şekil bir nokta listesiyle başlar. Buradaki listede yalnızca dört nokta var. Resimleri sürükleyerek çevirebilirsiniz.',
  'lessons.chain': 'Zincir',
  'lessons.chain.about': 'Bir konumu sahneden baytlarına, oradan da GPU’ya kadar izleyin.',
  'lessons.chain.lead':
    'Bir glTF dosyası hiçbir zaman “işte çaydanlık” demez. Sizi küçük bir nesneden ötekine yollar; her nesne de tek bir şey bilir.',
  'lessons.misreadings': 'Accessor Lens Laboratuvarı',
  'lessons.misreadings.about': 'Aynı baytlar, yanlış kural. Tahmin edin, bakın, sonra oynayın.',
  'lessons.misreadings.lead':
    'Bir kural onları okuyana kadar baytların anlamı yoktur. Solda dosyanın bildirdiği kural var, sağda sizinki. Baytlar hiç değişmiyor.',
  'lessons.compression': 'Daha az bayt',
  'lessons.compression.about': 'Kuantizasyon, meshopt ve Draco: dosya küçülür, zincir uzar.',
  'lessons.compression.lead':
    'Aynı çaydanlık, giderek daha az baytla. Her tasarruf zincire bir adım ekler. Bazı adımlar hiçbir şey kaybetmez; bazıları ise konumları yuvarlar ve sonunda gerçeğine yakın konumlar çıkar.',
  'lessons.tangents': 'Tangent Laboratuvarı',
  'lessons.tangents.about': 'Normal map neden bir çerçeve ister, o bozulunca ne olur?',
  'lessons.tangents.lead':
    'Normal map, düz bir yüzeyi oyulmuş gibi gösterir. “Burada sağa, şurada yukarı eğil” der; öyleyse sağın ne taraf olduğunu da biri söylemelidir. Bunu tangent söyler. Işığı oynatmak için resimlerdeki küçük güneşi sürükleyin.',
  'lessons.attributes': 'Diğer attribute’lar',
  'lessons.attributes.about': 'Normaller, UV’ler, renkler, joint’ler ve morph’lar: aynı zincirde yeni satırlar.',
  'lessons.attributes.lead':
    'Bunların hepsini okumayı zaten biliyorsunuz. Her biri yeni bir accessor’dan ibaret; her birinin de kendine özgü bir bozulma biçimi var.',
  'lessons.world': 'Vertex’ten dünyaya',
  'lessons.world.about':
    'Morph’lar, joint’ler ve node’lar: okunan vertex’i neler taşır? Bir de bunları sınayan bir kart.',
  'lessons.world.lead':
    'Baytlar kusursuz okunsa da görüntü yanlış olabilir. Bir vertex’e önce morph uygulanır, sonra vertex dünyaya yerleştirilir: skin’i varsa joint’leriyle, yoksa node’uyla.',

  'lesson.number': 'Ders {number} / {of}',
  'lesson.try': 'Deneyin.',
  'lesson.open': 'Lens’te aç',
  'lesson.download': 'Bu dosyayı indir',
  'lesson.downloadBin': '.bin dosyasını indir',
  'lesson.row': 'satır',
  'lesson.right': 'Doğru!',
  'lesson.wrong': 'Tam değil.',
  'lesson.previous': 'Önceki',
  'lesson.next': 'Sonraki',
  'lesson.ownFile': 'Kendi dosyanızı açın',
  'lesson.failed': 'Bunun için gereken bir dosya indirilemedi.',
  'lesson.retry': 'Yeniden dene',
};
